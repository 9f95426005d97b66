import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { store } from '../store.js';
import { useJob } from '../worker/use-job.js';
import { AcceptancePane } from './acceptance-pane.js';
import { DropZone } from './drop-zone.js';
import { Header } from './header.js';
import { InputPane } from './input-pane.js';
import { Notices } from './notices.js';
import { PaneTabs } from './pane-tabs.js';
import { RepositoryDialog } from './repository-dialog.js';
import { ResultLists } from './result-lists.js';
import { ResultPane } from './result-pane.js';
import { RuleDialog } from './rule-dialog.js';
import { Splitter } from './splitter.js';

export function App(): JSX.Element {
  const [{ inputs, pane, rule, showsRepository, notice }, setState] = useState(store.state);
  useLayoutEffect(() => void (store.onChange = setState), []);

  const { text, name, from, adapt } = inputs;
  const isBlank = !/\S/.test(text);
  const conversion = useJob('convert', isBlank ? undefined : inputs);
  // The verdicts are kept when the target changes. They take much longer than the result, so the result is computed
  // first.
  const forAnyTarget = useMemo(() => ({ text, name, from, adapt }), [text, name, from, adapt]);
  const acceptance = useJob('acceptance', isBlank ? undefined : forAnyTarget, conversion.isStale);
  const explanation = useJob('explain', rule);
  const sourceFile = useJob('sourceFile', showsRepository ? inputs : undefined);

  return (
    <>
      <Header />
      <main data-pane={pane}>
        <InputPane inputs={inputs} conversion={conversion} acceptance={acceptance} />
        <Splitter axis="columns" label="Width of the input" initial={50} />
        <ResultPane inputs={inputs} conversion={conversion} />
        <ResultLists conversion={conversion} />
        <Splitter axis="rows" label="Height of the editors" initial={56} />
        <AcceptancePane inputs={inputs} acceptance={acceptance} />
      </main>
      <PaneTabs pane={pane} conversion={conversion} acceptance={acceptance} />
      <DropZone />
      {rule && <RuleDialog rule={rule} explanation={explanation} />}
      {showsRepository ? (
        <RepositoryDialog inputs={inputs} file={sourceFile} notice={notice} />
      ) : (
        <Notices notice={notice} />
      )}
    </>
  );
}
