import type { Json } from '../../src/core/model/json/value.js';
import type { Probe } from './probes.js';
import type { Sandbox } from './sandbox.js';

/** A published release, from its maker's registry or from conda-forge. */
export interface Release {
  registry: 'npm' | 'conda-forge';
  package: string;
  version: string;
  /** Which of a conda package's builds. */
  build?: string;
}

/** A tool as it reached the model's side. */
export interface SentTool {
  name: string;
  description?: Json | undefined;
  schema?: Json | undefined;
}

/** What arrived of one probe, with its canary. `refused` is a runtime's reason to fail the request. */
export type Observation = { tools: SentTool[] } | { refused: string };

/** One program with one provider. A client whose user picks the model has one of these for each provider. */
export interface Receiver {
  id: string;
  title: string;
  /** The target whose facts describe it. */
  target: string;
  /** For a client, the target that receives its requests. */
  provider?: string;
  release: Release;
  /** Runs inside the sandbox, and gives one observation for each probe. */
  observe(probes: readonly Probe[], sandbox: Sandbox): Promise<Observation[]>;
}
