/** What a page has to say of the last thing done. It hangs from the frame, so nothing moves when it comes. */
export const Message = ({ text }: { text: string }) => (
  <p role="alert" class="message">
    {text}
  </p>
);
