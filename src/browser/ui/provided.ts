import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** A context that has no default, and the hook that reads it. */
export function provided<Value>(name: string): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useProvided(): Value {
    const value = useContext(context);
    if (!value) throw new Error(`Something was rendered without its ${name}`);
    return value;
  }
  return [context, useProvided];
}
