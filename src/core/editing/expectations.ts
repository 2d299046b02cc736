import { type Data, isList, isMapping, lowered, type Mapping, respelt } from './text/data';

/** Changes some keys of a mapping, however they are spelt. */
export const amended = (data: Data, change: (fields: Mapping) => Mapping): Data =>
  isMapping(data) ? respelt({ ...lowered(data), ...change(lowered(data)) }, data) : data;

/** A level's `tests`, with a change to what each expects. */
export const withExpectations = (tests: Data, change: (expect: Mapping) => Mapping): Data =>
  isList(tests) ? tests.map((test) => amended(test, ({ expect }) => ({ expect: amended(expect, change) }))) : tests;
