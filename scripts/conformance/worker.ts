// The process inside the sandbox. It runs one job, and the receiver is terminated when it exits.
import { readFileSync, writeFileSync } from 'node:fs';
import { RECEIVERS } from './receivers/registry.js';
import { Sandbox, type Job } from './sandbox.js';

const job = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Job;
const sandbox = new Sandbox(job);
const receiver = RECEIVERS.find(({ id }) => id === job.receiver);
writeFileSync(job.result, JSON.stringify(await receiver?.observe(job.probes, sandbox)));
process.exit();
