declare module 'game-icon:*' {
  /** SVG path data, in a box 512 across. */
  const outline: string;
  export default outline;
}
