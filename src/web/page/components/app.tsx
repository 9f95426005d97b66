import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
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

  const request = /\S/.test(inputs.text) ? inputs : undefined;
  const conversion = useJob('convert', request);
  // Every target takes far longer than one, so it has a worker of its own and lets the result go first.
  const acceptance = useJob('acceptance', request, conversion.isStale);
  const explanation = useJob('explain', rule);

  return (
    <>
      <Header />
      <main data-pane={pane}>
        <InputPane inputs={inputs} conversion={conversion} />
        <Splitter axis="columns" label="Width of the input" initial={50} />
        <ResultPane inputs={inputs} conversion={conversion} />
        <ResultLists conversion={conversion} />
        <Splitter axis="rows" label="Height of the editors" initial={56} />
        <AcceptancePane inputs={inputs} acceptance={acceptance} />
      </main>
      <PaneTabs pane={pane} conversion={conversion} acceptance={acceptance} />
      <DropZone />
      {rule && <RuleDialog rule={rule} explanation={explanation} />}
      {showsRepository ? <RepositoryDialog inputs={inputs} notice={notice} /> : <Notices notice={notice} />}
    </>
  );
}
