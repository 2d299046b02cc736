import { useEditor } from '../editor';

export const Problems = () => (
  <ul>
    {useEditor().document.problems.value.map(({ message }) => (
      <li key={message}>{message}</li>
    ))}
  </ul>
);
