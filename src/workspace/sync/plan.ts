import type { Selector } from '../../core/transform/convert/select.js';
import type { CatalogKind } from '../../core/model/catalog.js';
import type { Document } from '../../core/model/document.js';
import type { Json } from '../../core/model/json/value.js';
import type { Input } from '../../core/pipeline/types.js';
import type { Target } from '../../core/targets/target.js';
import type { Packaging } from '../../core/write/write-document.js';
import type { Boundary } from '../files/boundary.js';
import type { CandidateFile } from '../discovery/find-files.js';
import type { PlannedGap } from './gaps.js';

/** One file to generate, with the map of its renamed tools if requested. Paths are absolute, with links resolved. */
export interface Output extends Packaging {
  path: string;
  namesPath?: string | undefined;
  target: Target;
  adapt: boolean;
  selects?: Selector | undefined;
  sources: string[];
}

/** A list of tools to keep up to date in a file that is otherwise written by hand. */
export interface Catalog {
  path: string;
  as: CatalogKind;
  region: string | undefined;
  selects?: Selector | undefined;
  merged: boolean;
  sources: string[];
}

/** What a run is to generate. */
export interface Plan {
  /** Every file to look at, sources included. */
  candidates: Map<string, CandidateFile>;
  isSource(path: string): boolean;
  /** Which outputs there are can depend on which sources turned out to contain tools. */
  outputsOf(sources: ReadonlyMap<string, Input>): (Output | Catalog)[];
  /** Whether this run covers enough to treat a file in the manifest as an orphan if no output has its path. */
  mayOrphan(path: string): boolean;
  /** The places that may contain sources of this run's outputs, but cannot be read. */
  gaps: PlannedGap[];
  boundary: Boundary;
}

export function isCatalog(output: Output | Catalog): output is Catalog {
  return 'as' in output;
}

/** What one generated file should contain. */
export interface ExpectedFile {
  path: string;
  target: Target;
  /** Undefined if errors block the file. */
  value: Json | undefined;
  /** Where to say that it is missing. */
  source: { path: string; document: Document | undefined };
}
