import { parentPort, workerData } from 'node:worker_threads'
import { Refusal } from '../../../refusal'
import { readSource, type ReadingJob } from './read-source'

readSource(workerData as ReadingJob).then(
  (source) => parentPort!.postMessage({ source }),
  (error: unknown) => {
    if (!(error instanceof Refusal)) throw error
    parentPort!.postMessage({ failure: error.failure, status: error.status })
  },
)
