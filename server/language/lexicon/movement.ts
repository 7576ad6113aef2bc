/** The verbs and nouns of a ride's two ends, as `phraseTable` takes them. */
export const LEAVING =
  "отправ*, отпр, вылет*, взлет*, выезд*, выезж*, выеха*, выед*, уход*, уйд*, уезж*, уеха*, уед*, улет*, отход*, отъезд*, " +
  "стартует, трога*, sets|set off, depart*, dep, leave, leaves, leaving, takes off";

export const ARRIVING =
  "прибы*, прибуд*, приб, прилет*, приход*, придет, придут, придете, приезд*, приезжа*, приед*, приеха*, приземл*, садится, садятся, " +
  "на месте, окажется, окажетесь, окажешься, доставит, привоз*, привез*, arriv*, arr, reach*, lands, landing, puts you in, " +
  "gets|get|getting in|into|to|you, pulls|pull|rolls in|into";

/** Of getting there, which with a figure may as well be how long it takes. */
export const GETTING_THERE = "добира*, добер*, доед*, доех*, долет*, довез*, домч*, land, touch* down";
