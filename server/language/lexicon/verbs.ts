/** Verbs that several rules listen for, each list as the alternatives of one slot of a phrase. */

/** Said of somebody else than the speaker. */
export const GOES = "едет|едут|поедет|поедут|летит|летят|полетит|полетят";
export const I_GO = "еду|лечу|поеду|полечу";
export const WE_GO = "едем|летим|поедем|полетим";
/** Of a day. */
export const MOVE = "сдви*|передви*|подви*|перенес*|перенос*";
export const LOOK_FOR = "найди*|подбери*|посмотри*|глянь*|поищи*";
