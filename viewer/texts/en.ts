import type { ReportProblem } from "../../server/report/read_report.ts";
import { callsEn } from "./calls_en.ts";
import { claimsEn } from "./claims_en.ts";
import { formats } from "./formats.ts";

const format = formats("en-GB", { ms: "ms", s: "s" });
const { number, counted } = format;

export const en = {
  ...format,
  ...claimsEn,
  ...callsEn,
  language: "en" as "en" | "ru",

  viewer: "Trace viewer",
  skip: "Skip to the content",
  notMeasured: "НЕ ЗАМЕР · not a measurement",
  notMeasuredNote:
    "No model took part: a script played these traces. The figures say nothing about any agent.",
  source: { demo: "Demo data", fixtures: "Recordings", live: "Live data" },
  demoNote: "No price or timetable here is Tutu's.",
  today: (date: string) => `today taken as ${date}`,
  pending: (count: number) => `The run is unfinished: ${counted(count, "trial", "trials")} not played.`,
  open: "Open a report",
  save: "Save as one file",
  theme: "Light or dark theme",
  languageSwitch: "Language",
  drop: "Drop a report to open it",
  noReport: {
    empty: ["Drop a report here", "A report of the evals or a saved trace. The file stays in your browser."],
    lacking: [
      "This link is for another report",
      "Neither this page nor this browser holds it. Drop its file here, and the link will open.",
    ],
    unknown_trace: [
      "No such conversation",
      "The link is wrong, the conversation has expired, or this server keeps no traces. A saved trace still opens here.",
    ],
  },
  ownReport: "Show this page's report",
  anotherReport: (file: string) =>
    `${file} is not the report that the link names. Go back to try another file.`,
  noSuchClaim: "This report does not hold the claim that the link names.",
  cannotOpen: (file: string) => `Cannot open ${file}.`,
  problem(problem: ReportProblem): string {
    return problem.message;
  },
  unreadable: "The browser could not read the file.",

  overview: "Overview",
  evalRun: "Eval run",
  runSize: (scenarios: number, trials: number) =>
    `${counted(scenarios, "scenario", "scenarios")} × ${counted(trials, "trial", "trials")}`,
  success: "Task success",
  interval: "95% interval",
  invented: "Unsupported claims",
  of: (part: number, whole: number) => `${number(part)} of ${number(whole)}`,
  withoutClaims: "Trials with no claims",
  gateFirings: "Gate firings",
  needlessQuestions: "Needless questions",
  disclosed: "Assumptions disclosed",
  callsPerTrial: "Calls a trial, p50 / p95",
  timePerTrial: "Time, p50 / p95",
  toolErrors: "Tool errors",
  fixtureMisses: "Fixture misses",
  upstreamFailures: "Upstream failures",
  providerErrors: "Provider errors",
  comparison: (against: string, better: number, worse: number) =>
    `Against ${against}: better in ${better}, worse in ${worse}`,
  surfaceTokens: "Tokens before the first question",
  trialTokens: "Tokens in a mean trial",
  demoCatalog: "The demo catalog is far shorter than Tutu's, so there is little to cut.",
  estimated: "~ counted by us, not by a provider",

  scenarios: "Scenarios",
  scenario: "Scenario",
  search: "Search the traces",
  previousScenario: "Previous scenario",
  nextScenario: "Next scenario",
  failures: "Failures",
  differences: "Differences",
  nothingFound: "No scenario matches.",
  clearFilters: "Clear the filters",
  noSuchScenario: "This report has no such scenario.",
  control: "control",
  controlNote: "The request is complete, so any question is a failure.",
  skipped: "Skipped",
  notPlayed: "Not played",
  sideBySide: "Side by side",
  variant: "Variant",
  trial: "Trial",
  outcome: { passed: "Passed", failed: "Failed", provider_error: "Provider error" },
  passedOf: (passed: number, graded: number) => `Passed ${passed} of ${graded}`,
  truncatedContext: "The provider counted far fewer tokens than were sent: the model did not read them all.",
  checks: "Checks",
  script: "Script",

  conversation: "Conversation",
  conversationSize: (turns: number, calls: number, answers: number) =>
    [
      counted(turns, "turn", "turns"),
      counted(calls, "call", "calls"),
      counted(answers, "checked answer", "checked answers"),
    ]
      .join(" · "),
  noAnswer: "No answer was checked, so nothing here is confirmed.",
  traveller: "Traveller",
  tokens: "tok.",
  copy: "Copy",
  copied: "Copied",
};

export type Texts = typeof en;
