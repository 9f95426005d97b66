/** The path that means standard input. A file of that name is "./-". */
export const STANDARD_INPUT = '-';
export const STANDARD_INPUT_NAME = '<stdin>';
