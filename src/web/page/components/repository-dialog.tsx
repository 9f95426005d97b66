import type { JSX } from 'preact';
import { repositorySetup } from '../../state/repository.js';
import type { Inputs } from '../../state/settings.js';
import { store, type Notice } from '../store.js';
import { CodeBlock, Dialog } from './dialog.js';
import { Notices } from './notices.js';

export function RepositoryDialog({
  inputs,
  notice,
}: {
  inputs: Inputs;
  notice: Notice | undefined;
}): JSX.Element {
  const { source, command, files } = repositorySetup(inputs);
  return (
    <Dialog title="Use in a repository" onClose={() => store.update({ showsRepository: false })}>
      <p>
        Save the definitions as <code>{source}</code>. These files then keep the result up to date, and report
        problems on their lines.
      </p>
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
      {/* All that is outside a modal dialog is inert. */}
      <Notices notice={notice} />
    </Dialog>
  );
}
