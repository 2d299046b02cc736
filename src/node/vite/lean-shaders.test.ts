import { expect, test } from 'vitest';
import { withoutComments } from './lean-shaders';

test('a shader loses its comments and margins, and keeps its lines', () => {
  const written = '// Why.\r\n#pragma use light\r\n\r\nfloat a = b / c; // Half.\n  /* A\n b */ int/**/d;\n';
  expect(withoutComments(written)).toBe('#pragma use light\nfloat a = b / c;\nint d;\n');
});
