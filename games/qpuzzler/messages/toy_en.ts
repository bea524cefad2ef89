import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "qpuzzler.series.iq-flat": "5 x 11, IQ pieces",
  "qpuzzler.series.iq-triangle": "Triangle, IQ pieces",
  "qpuzzler.series.q-diagonal": "Diagonal, Q pieces",
} satisfies Catalog;
