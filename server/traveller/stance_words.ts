import { phraseGroups, phraseSet } from "../language/text/phrase_table.ts";
import { wordSet } from "./utterance.ts";

/**
 * `waived` is «не обязательно»; `unclear` is a negation that could belong to either of two things; what is `told`
 * is only the subject of an aside.
 */
export type Stance = "wanted" | "refused" | "waived" | "unclear" | "told";

/** Listed by form, since «исключительно» has the same stem and the opposite sense. */
const EXCLUDE =
  "исключи|исключите|исключить|исключим|исключил*|исключа*|исключен|исключена|исключено|исключены";

export const BEFORE = phraseGroups<Stance>({
  wanted:
    "не забудь* про|о|об?, dont|not forget about?, не против, не хуже, не только, не откажусь|откажемся от, почему бы и? не, нет ли, если не, " +
    "dont mind, do not mind, why not, not only, nothing but",
  // What an earlier place lacked may be what is wanted now, and so may what is not ruled out.
  unclear: "раз|году|там|отеле|номере не было|работал*, не исключа*|исключен*",
  waived: "не обязател*, необязател*, не важ*, неваж*, не принципиал*, пофиг|плевать|наплевать, " +
    "бог|черт|фиг|хрен с ним|ней|ними? с|со?, забудь*|забей* про|о|об|на, forget about?, never mind, dont care, do not care, not necessarily, doesnt have to, does not have to, no matter, regardless",
  refused:
    `не|ни|без|безо|кроме|помимо|вместо, никак*, ${EXCLUDE}, за исключением, убери*|убрать, избега*|избежать, ` +
    "боюсь|боимся|боится, ненави*, терпеть не могу, надоел*, устал* от, хватит с меня|нас, cant stand, отказ* от, " +
    "no|not|non|dont|wont|cant|never|nothing|neither|nor|without|except|excluding|exclude|avoid*|skip|hate|drop|remove|scrap|ditch, dont|not do, enough|sick|tired of, fed up with, done with, can|could live|do|go without, " +
    "anything|everything|any|all|anyone but, any _ but, other|rather than, instead of, apart from, afraid|scared of",
});

export const AFTER = phraseGroups<Stance>({
  waived:
    "не обязател*, необязател*, не важ*, неваж*, не принципиал*, непринципиал*, не критичн*, не страшн*, " +
    "не пуга*, не смуща*, не проблема, не волну*, без разницы, все равно, пофиг, по желанию, не играет роли, " +
    "без надобности, не польз*, смысла нет, нет смысла, необходимости|нужды|надобности нет, нет необходимости|нужды|надобности, значения не имеет, не имеет значения, можно|можешь|можете убрать|вычеркнуть, не пригодит*, irrelevant, can go, optional, not important|required|necessary|essential, not a must|problem, " +
    "doesnt|dont matter, does|do not matter, isnt|arent important|required|necessary",
  refused:
    "не нуж*, ненуж*, не надо, ненадо, не хо*, нехочу, не предлаг*, не рассматр*, не любл*|любим|любит, " +
    "не подход*|подойд*, не интерес*, не вариант, не бери*|брать|беру|берем, не ищи*|искать, не показыв*, " +
    "не поед*|полеч*|полет*|лета*|езжу|ездим|буд*, не перенош*|переносим|вынес*|выдерж*|осил*, не устраива*|устроит, " +
    "вырос|выросла|выросли, завязал*, не нрав*, сыт~ по горло, натерпел*|наездил*|налетал*, разочаров*, не мое, пристро*, отдал*|отдаем|отвез*, дорого, дороговат*, не по карману, укачива*, тошнит, остав* дома|соседке|соседям|маме|родителям|бабушке|сестре|друзьям|у, поживет у, остает* дома, не работает для, too expensive, быть не долж*, не долж* быть, чтоб* не было, недопустим*, не требует*, не включ*, не годит*, не для меня|нас, не могу|можем, терпеть не могу, ненави*, боюсь|боимся|боится|боятся, увольте, не потян*|тянем|тяну, зарекл*|зарекся, не жалу*|перевар*, " +
    `прошу _? избавить|исключить, прошу не предлаг*|показыв*, не ездок, ${EXCLUDE}, отпада*, убери*|убрать, надоел*, ни за что, ни в коем, ни к чему, ни ногой, мимо, нельзя, ` +
    "нежелател*, not needed|wanted, not an option, isnt|arent needed, out of the question, excluded, unnecessary",
});

export const WANTED_AFTER = phraseSet(
  "нуж*, надо, обязател*, важ*, давай*, хочу|хотим, лучше, подойдет, можно, да, please, needed, required",
);
export const REFUSED_NEXT_CLAUSE = phraseSet(
  "зарекл*|зарекся, больше не хочу|хотим|надо|поеду|полечу, больше никогда, never again",
);
export const REFUSED_BY_PRONOUN = phraseSet(
  "туда больше? ни ногой, больше туда? ни ногой, его|ее|их больше|даже? не рассматр*|предлаг*|показыв*|хочу|надо|нужно|ищи*, " +
    "им|ими|ней|ним|ними|нем больше не лета*|полечу|езжу|поеду|связыва*, больше с|в|на? им|ими|ней|ним|ними|нем не, never again",
);

/** What may stand between a negation and the thing negated. */
export const LEADING = wordSet(
  'в во на с со у от из про для по « " бы был была было были будет чтобы чтоб это этот этой какой какого каких ' +
    "орущих шумных лишних долгих длинных ночных всяких всякие хочу хотим хочется хотел хотела хотели хотелось надо нужен нужна нужно нужны требуется " +
    "предлагай предлагайте предлагать показывай ищи бери брать люблю любим интересует интересуют рассматриваю " +
    "ехать лететь летать ездить жить поеду полечу делать включай включать вагон вагоне авиакомпании компании " +
    "коем случае за что a an the any in on by with for of to about want need like take use fly be have more",
);
/** Each makes a statement of its own, so a negation reaches across one of them and not across two. */
export const PREDICATES = wordSet(
  "хочу хотим хочется надо нужен нужна нужно нужны требуется предлагай предлагайте показывай ищи бери люблю любим " +
    "интересует интересуют рассматриваю поеду полечу want need",
);
export const TRAILING = wordSet(
  '» " - мне нам я мы вообще совсем точно тоже пока уже больше особо абсолютно жене мужу жена муж меня нас ему ей категорически даже никак всю ночь давно сразу только лучше ' +
    "пожалуйста ехать лететь жить делать билет билеты рейс вагон вагона вагоны вагоне класс классом номере отеле в is are really",
);
export const TAKE_OBJECTS = wordSet("не ненадо нехочу дорого нельзя мимо убери убрать боюсь not");
export const EXCEPTS = wordSet("кроме помимо except");
export const INVERTS_EXCEPT = phraseSet("ничего|ничем|никем|никого, не лета*|езж*|рассматр*, nothing");
export const GOES_ON = phraseSet("нуж*, еще");
export const NO_OBJECTS = wordSet(
  "и до так потому главное нас еду едем хватит спасибо давай давайте and thanks please",
);
export const CHOICES = wordSet("или либо or");
export const WITHOUT = wordSet("без without");
export const CANNOT = phraseSet(
  "не могу|можем|может|обойтись|обойдусь|выживу|хочу|хотим|надо|предлагай|поеду|поедем, никак, нельзя, cant|cannot|dont _?",
);
export const NEGATIONS = wordSet("не никак нет никуда");
export const COMPLAINTS = phraseSet(
  "укачива*|тошнит|плохо|страшно|душно|тесно|намучил*|намаял*|трястись|толкаться, sick|seasick|carsick|airsick|nervous|dislike|dread",
);
/** How one fares without a thing that one needs. */
export const HARDSHIPS = phraseSet(
  "никак, никуда, нельзя, невозможно, невыносимо, тяжело|тяжко|трудно|сложно|туго|плохо|скучно|грустно|неудобно, беда|мука|пытка|ад, " +
    "злой|злая|злые|злит*|звере*, страда*|муча*|замуча*|измуча*, задыха*|задохн*, умру|умрем|умрет|помру|помрем, пропаду|пропадем, " +
    "скуча*|заскуча*|капризнича*|ноет|ноют, как без рук, grumpy|cranky|miserable|useless|unbearable|impossible|suffer*",
);
export const DENIALS = phraseSet("не, нет, not|cant|cannot|wont|dont|doesnt|isnt|never");
/** A negation before one of these is about where or when. */
export const SETTINGS = phraseSet(
  "в|во|на|у|с|со|из|около|возле|рядом|очень|слишком|сильно|ночью|утром|вечером, in|on|at|near|too|far|more|over|later",
);
export const COMPARISON = phraseSet(
  "дороже|дорог*|дешевле|больше|более|меньше|менее|выше|ниже|хуже|позже|позднее|раньше|дольше|далеко|дальше",
);
export const LIST_WORDS = wordSet('и или либо ни / or and nor с в на a an « » "');
export const LIST_LINKS = wordSet("и или либо ни / or and nor");
