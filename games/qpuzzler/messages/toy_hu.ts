import type { Catalog } from "../../../core/api/mod.ts";

export default {
  "qpuzzler.series.iq-flat": "5 x 11, IQ-készlet",
  "qpuzzler.series.iq-triangle": "Háromszög, IQ-készlet",
  "qpuzzler.series.q-diagonal": "Átlós, Q-készlet",
} satisfies Catalog;
