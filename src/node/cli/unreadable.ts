import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../core/formats/input-error';

