/** Offsets into a text; `end` is one past the last character. */
export interface Span {
  start: number;
  end: number;
}

/** The span for a finding about the whole file, or whose location cannot be found. */
export const FILE_START: Readonly<Span> = { start: 0, end: 1 };

/** A text that a person can open, and that findings point into. */
export interface SourceFile {
  /** As reports show it. */
  name: string;
  text: string;
  /** Where each comment is written, in a syntax that can carry ignore comments. */
  comments?: (() => Span[]) | undefined;
}

export interface SourceRange {
  file: SourceFile;
  span: Span;
  /** The real location is unknown, so a finding here must say what it is about. */
  isApproximate?: boolean;
  /** What the schema is written in there, for code. */
  notation?: Notation | undefined;
  /** The name of the library's method that is called there, such as `nullish`. */
  call?: string | undefined;
  /** The parameter that uses what is written there. An ignore comment may be on either. */
  usedAt?: SourceRange | undefined;
}

/**
 * `pydantic` covers a parameter's type hint too, `signature` is the schema that a framework makes of a whole Python
 * function, and `mcp-go` that library's options. `go-struct` is a struct as jsonschema-go reads it, `invopop` one as
 * that library does, and `go-schema` a `jsonschema.Schema` literal.
 */
export type Notation =
  'json-schema' | 'zod' | 'pydantic' | 'signature' | 'mcp-go' | 'go-struct' | 'invopop' | 'go-schema';

/** Lines and columns start at 1. Columns count UTF-16 code units, and `endColumn` is one past the end. */
export interface Position {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The source line of a finding, cut to a readable width, and the part of it to underline. */
export interface Excerpt {
  text: string;
  start: number;
  end: number;
}
