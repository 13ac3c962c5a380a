import { Observable } from 'rxjs';

/** Gives a job a worker of its own. Unsubscribing ends the worker, which cancels the job. */
export function fromWorker<Reply>(create: () => Worker, request: unknown): Observable<Reply> {
  return new Observable<Reply>((subscriber) => {
    const worker = create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => subscriber.next(data);
    worker.onerror = (event) => {
      event.preventDefault();
      subscriber.error(new Error('The background task failed. Reload the page and try again.'));
    };
    worker.postMessage(request);
    return () => worker.terminate();
  });
}
