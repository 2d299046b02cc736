import { amended, type Data, isList, type Mapping } from './text/data';

/** A level's `tests`, with a change to what each expects. */
export const withExpectations = (tests: Data, change: (expect: Mapping) => Mapping): Data =>
  isList(tests) ? tests.map((test) => amended(test, ({ expect }) => ({ expect: amended(expect, change) }))) : tests;
