import { createContext, Script } from 'node:vm';
import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import { fromPointer, type Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import { quote, quoteAll } from '../model/text.js';

export interface ValidationError {
  index: number;
  path: Path;
  reason: string;
}

const TIME_LIMIT_MS = 1000;

const ajv = new Ajv2020({
  strict: false,
  logger: false,
  meta: false,
  validateSchema: false,
  validateFormats: false,
  addUsedSchema: false,
  ownProperties: true,
  multipleOfPrecision: 9,
});

// Only a script's time limit can stop a regular expression that is backtracking.
const sandbox = createContext({});
const runTask = new Script('task()');

/** The objects among `values` that a schema refuses. A schema that does not compile is other rules' business. */
export function validationErrorsOf(
  schema: JsonObject,
  values: readonly Json[],
): ValidationError[] | 'too slow' {
  try {
    const validate: ValidateFunction = ajv.compile(plain({ ...schema, $async: false }) as JsonObject);
    sandbox.task = (): ValidationError[] =>
      values.flatMap((value, index) => {
        // The last error is the outermost: for a union, the union itself and not one of its branches.
        const error = isObject(value) && !validate(plain(value)) ? validate.errors?.at(-1) : undefined;
        return error ? [{ index, ...describe(error) }] : [];
      });
    return runTask.runInContext(sandbox, { timeout: TIME_LIMIT_MS }) as ValidationError[];
  } catch (error) {
    return (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'too slow' : [];
  } finally {
    ajv.removeSchema();
  }
}

function plain(value: Json): unknown {
  return JSON.parse(JSON.stringify(value));
}

function describe({ instancePath, message, params }: ErrorObject): Omit<ValidationError, 'index'> {
  const path = fromPointer(instancePath);
  const { additionalProperty, allowedValues } = params as {
    additionalProperty?: string;
    allowedValues?: Json[];
  };
  if (additionalProperty !== undefined) {
    return {
      path: [...path, additionalProperty],
      reason: `${quote(additionalProperty)} is not one of its properties`,
    };
  }
  const subject = path.length === 0 ? 'it' : quote(path.join('.'));
  return {
    path,
    reason: `${subject} ${allowedValues ? `must be ${quoteAll(allowedValues, 'or')}` : message}`,
  };
}
