import { t } from "../../i18n";
import type { Sentences } from "../../protocol/sentences";
import { godName } from "./cards";
import type { Santorini } from "./model";

export const refusals: Sentences<Santorini["refusal"]> = {
  out_of_turn: "error.out_of_turn",
  wrong_step: ({ step }) =>
    t(step === "over" ? "error.already_over" : `santorini.expected.${step}`),
  god_taken: ({ god }) => t("santorini.no.god_taken", { god: godName(god) }),
  no_worker: (params) => t("santorini.no.no_worker", params),
  other_worker: (params) => t("santorini.no.other_worker", params),
  too_far: (params) => t("santorini.no.too_far", params),
  occupied: (params) => t("santorini.no.occupied", params),
  domed: (params) => t("santorini.no.domed", params),
  too_high: ({ to, level, own }) => t("santorini.no.too_high", { to, level, highest: own + 1 }),
  barred: "santorini.no.barred",
  up_after_build: "santorini.no.up_after_build",
  no_landing: (params) => t("santorini.no.no_landing", params),
  no_build_left: "santorini.no.no_build_left",
  no_move_left: (params) => t("santorini.no.no_move_left", params),
  back_to_start: (params) => t("santorini.no.back_to_start", params),
  no_second_build: ({ god, at }) => t("santorini.no.no_second_build", { god: godName(god), at }),
  no_dome_power: "santorini.no.no_dome_power",
  dome_is_ordinary: "santorini.no.dome_is_ordinary",
  no_walk_power: "santorini.no.no_walk_power",
  walk_needs_two: "santorini.no.walk_needs_two",
  no_path: (params) => t("santorini.no.no_path", params),
  not_in_deck: ({ god }) => t("santorini.no.not_in_deck", { god: godName(god) }),
  not_offered: ({ god }) => t("santorini.no.not_offered", { god: godName(god) }),
  already_offered: ({ god }) => t("santorini.no.already_offered", { god: godName(god) }),
  never_meet: ({ god, other }) =>
    t("santorini.no.never_meet", { god: godName(god), other: godName(other) }),
  bad_placement: ({ god }) =>
    t("santorini.no.bad_placement", { god: godName(god), opposite: god === "eros" }),
  frozen: (params) => t("santorini.no.frozen", params),
  bound: "santorini.no.bound",
  must_climb: "santorini.no.must_climb",
  domes_only: (params) => t("santorini.no.domes_only", params),
  builds_banned: "santorini.no.builds_banned",
  no_enemy: (params) => t("santorini.no.no_enemy", params),
  not_across: (params) => t("santorini.no.not_across", params),
  no_move_after_force: "santorini.no.no_move_after_force",
  no_block: (params) => t("santorini.no.no_block", params),
};
