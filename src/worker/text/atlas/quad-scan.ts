import { CELL_WORDS } from '../../../shared/cells.ts';
import type { CellHeap } from '../../paint/cell-heap.ts';
import { Dirty } from '../../tree/dirty.ts';
import { Wrote } from '../written.ts';
import type { Users } from './glyph-atlas.ts';

/** The quads that point at glyph records. */
export interface GlyphUsers {
  /** By cell: 1 for the records that shown text points at. */
  recordsInUse(): Uint8Array;
  /** The records with a 1 were freed: hidden text that points at them must be painted again. */
  dropRecords(freed: Uint8Array): void;
}

/** Finds the users of glyph records by reading the quads themselves. */
export function scanQuads(heap: CellHeap, { tree, shown, written, styles }: Users): GlyphUsers {
  const firstQuad = (id: number): number => written.words[id * Wrote.Stride + Wrote.FirstQuad];
  const quadCount = (id: number): number => written.words[id * Wrote.Stride + Wrote.QuadCount];
  const recordAt = (id: number, quad: number): number => heap.words[(firstQuad(id) + quad) * CELL_WORDS + 1];
  return {
    recordsInUse() {
      const inUse = new Uint8Array(heap.top);
      for (let id = styles.highestId; id > 0; id--) {
        if (shown[id] !== 0) for (let quad = 0; quad < quadCount(id); quad++) inUse[recordAt(id, quad)] = 1;
      }
      return inUse;
    },
    dropRecords(freed) {
      for (let id = styles.highestId; id > 0; id--) {
        if (shown[id] !== 0) continue;
        let quad = 0;
        while (quad < quadCount(id) && freed[recordAt(id, quad)] !== 1) quad++;
        if (quad < quadCount(id)) tree.dirty.mark(id, Dirty.Paint);
      }
    },
  };
}
