import { Cell } from '@engine/grid';
import { ANIMALS } from '@engine/safari/animal';
import { Board } from '@engine/safari/board';
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Fn } from 'tinybench';
import * as v from 'valibot';

/** Debian's packages install for the system's Python, which need not be the one on the path. */
const PYTHON = process.env['PYTHON'] ?? '/usr/bin/python3';
const SCRIPT = 'tools/bench/peers.py';
const HOW_TO_INSTALL = `${PYTHON} cannot import OpenCV, scikit-image and SciPy. On Debian or Ubuntu:
  sudo apt-get install python3-opencv python3-skimage python3-scipy
Elsewhere, set PYTHON to an interpreter that has them.`;

const Reply = v.object({ milliseconds: v.number(), digest: v.string() });

/** The solutions in peers.py. */
export type Peer = 'OpenCV' | 'scikit-image' | 'SciPy' | 'SciPy map';

/** One Python process that stays up, so that its turns can alternate with the engine's. */
export class PythonPeers {
  private readonly child = spawn(PYTHON, [SCRIPT], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly replies = createInterface(this.child.stdout)[Symbol.asyncIterator]();

  /** Lends the peers to a topic, and ends the process afterwards. */
  static async during(topic: (peers: PythonPeers) => Promise<void>): Promise<void> {
    const probe = spawnSync(PYTHON, ['-c', 'import cv2, scipy, skimage']);
    if (probe.status !== 0) throw new Error(HOW_TO_INSTALL);
    const peers = new PythonPeers();
    try {
      await topic(peers);
    } finally {
      peers.child.stdin.end();
    }
  }

  /** Hands over a board, which the peers turn into an array before any clock starts. */
  load(board: Board, start: Cell = { row: 1, column: 1 }): void {
    this.send({ board, start, strongestFirst: ANIMALS.map(({ letter }) => letter).join('') });
  }

  /** A side for a race, once its answer is the engine's, byte for byte. Python times itself. */
  async checkedSide(peer: Peer, expected: Uint8Array | Int32Array): Promise<Fn> {
    const { digest } = await this.run(peer, true);
    if (digest !== createHash('sha256').update(expected).digest('hex')) {
      throw new Error(`${peer} and the engine give different answers.`);
    }
    return async () => ({ overriddenDuration: (await this.run(peer, false)).milliseconds });
  }

  private async run(peer: Peer, withDigest: boolean): Promise<v.InferOutput<typeof Reply>> {
    this.send({ peer, withDigest });
    const reply = await this.replies.next();
    if (reply.done) throw new Error(`Python stopped while running ${peer}.`);
    return v.parse(Reply, JSON.parse(reply.value));
  }

  private send(request: object): void {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
  }
}
