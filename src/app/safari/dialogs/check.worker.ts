import { Size } from '@engine/grid';
import { ok } from '@engine/result';
import { checkPrintout } from '@engine/safari/check/check';
import { reportOf } from './check-report';

addEventListener('message', ({ data }: MessageEvent<{ text: string; size?: Size }>) => {
  const verdict = checkPrintout(data.text, data.size);
  postMessage(verdict.ok ? ok(reportOf(verdict.value)) : verdict);
});
