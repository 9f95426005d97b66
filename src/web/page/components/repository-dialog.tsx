import type { JSX } from 'preact';
import { cut } from '../../../core/model/text.js';
import type { SourceFile } from '../../analysis/source-file.js';
import { repositorySetup } from '../../state/repository.js';
import type { Inputs } from '../../state/settings.js';
import { store, type Notice } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { CodeBlock, Dialog } from './dialog.js';
import { Notices } from './notices.js';

/** The clipboard gets the whole file. Drawing all of a large one would stall the page. */
const PREVIEW_LENGTH = 5000;

interface Props {
  inputs: Inputs;
  file: Latest<SourceFile>;
  notice: Notice | undefined;
}

export function RepositoryDialog({ inputs, file: { value, error, isStale }, notice }: Props): JSX.Element {
  return (
    <Dialog title="Use in a repository" onClose={() => store.update({ showsRepository: false })}>
      {value && !isStale ? (
        <Setup inputs={inputs} file={value} />
      ) : (
        <p aria-busy={isStale}>{isStale ? 'Loading…' : error}</p>
      )}
      {/* All that is outside a modal dialog is inert. */}
      <Notices notice={notice} />
    </Dialog>
  );
}

function Setup({ inputs, file }: { inputs: Inputs; file: SourceFile }): JSX.Element {
  const { source, command, files } = repositorySetup(file.name, inputs);
  return (
    <>
      <p>Add these files to keep the result up to date, and to get problems reported on their lines.</p>
      <CodeBlock
        title={source}
        hint="The definitions."
        text={cut(file.text, PREVIEW_LENGTH)}
        onCopy={() => void store.copy(file.text, `Copied ${source}.`)}
      />
      {files.map(({ path, purpose, text }) => (
        <CodeBlock
          key={path}
          title={path}
          hint={purpose}
          text={text}
          onCopy={() => void store.copy(text, `Copied ${path}.`)}
        />
      ))}
      <CodeBlock
        title="Command line"
        hint="Converts them once."
        text={command}
        onCopy={() => void store.copy(command, 'Copied the command.')}
      />
    </>
  );
}
