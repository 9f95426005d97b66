import { git } from './git.js';
import { fetchObjects, gitWithRemote } from './remote.js';

/** The contents of files in one repository, by their object ids. A partial clone may have to fetch them. */
export class Blobs {
  /** Undefined for one that could not be read, so that it is asked for only once. */
  private readonly contents = new Map<string, Buffer | undefined>();
  private absent?: Set<string>;
  private remote?: string | undefined;

  /** `commits` contain the blobs that will be requested. */
  constructor(
    private readonly root: string,
    private readonly commits: readonly string[],
  ) {}

  get(id: string): Buffer | undefined {
    this.load([id]);
    return this.contents.get(id);
  }

  /** Whether it can be read without the network. */
  isLocal(id: string): boolean {
    return !(this.absent ??= this.listAbsent()).has(id);
  }

  /** Reads many with one process, and fetches those that are absent with one request. */
  load(ids: readonly string[]): void {
    const wanted = [...new Set(ids)].filter((id) => !this.contents.has(id));
    for (const id of wanted) this.contents.set(id, undefined);
    const absent = wanted.filter((id) => !this.isLocal(id));
    const isFetched =
      absent.length === 0 || fetchObjects(this.root, absent, ['--filter=blob:none'], this.remote);
    this.read(wanted.filter((id) => this.isLocal(id)));
    // If that request failed, git's own fetch on demand may still work. It stops at its first failure.
    if (absent.length > 0) this.read(absent, isFetched ? git : gitWithRemote);
  }

  private read(ids: readonly string[], run = git): void {
    if (ids.length === 0) return;
    const output =
      run(this.root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` })?.stdout ?? Buffer.alloc(0);
    // Each answer is "ID blob SIZE", the content and a newline; or "ID missing".
    for (let start = 0, end; (end = output.indexOf('\n', start)) >= 0;) {
      const [id = '', , size] = output.toString('latin1', start, end).split(' ');
      start = end + 1;
      if (size === undefined) continue;
      this.contents.set(id, output.subarray(start, start + Number(size)));
      start += Number(size) + 1;
    }
  }

  private listAbsent(): Set<string> {
    const text = (...args: string[]): string => git(this.root, args)?.stdout.toString() ?? '';
    const setting = text(
      'config',
      '--get-regexp',
      String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`,
    );
    this.remote = /(?<=^remote\.).*(?=\.promisor true$)|(?<=^extensions\.partialclone ).*/m.exec(
      setting,
    )?.[0];
    if (this.remote === undefined) return new Set();
    const trees = this.commits.map((commit) => `${commit}^{tree}`);
    return new Set(text('rev-list', '--objects', '--missing=print', ...trees).match(/(?<=^\?)\w+/gm));
  }
}
