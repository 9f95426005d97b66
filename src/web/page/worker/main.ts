import { runJob, type Job } from '../../analysis/jobs.js';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runJob(data)));
