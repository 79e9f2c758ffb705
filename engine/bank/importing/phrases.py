"""The turns of phrase, in Chinese and English, that are no part of a claim or that make a sentence none."""

import re


def _any_of(*phrases: str) -> str:
    return f"(?:{'|'.join(phrases)})"


_CHINESE_LEAD_IN = _any_of(
    # Links to the sentence before.
    "因此|所以说?|另外|此外|不过|但是?|而且|并且|然而|同时(?![运执进处])|首先|其次|最后(?!一)|而(?!是|不)|为此",
    "于是|这样(?:的话)?(?=，)|那么?(?=，)|其中(?=，)|第[一二三四五](?=[，,])|[这也]就?意味着|这带来的结果是|这样一来|如此一来|为了?(?:解决|避免)这[个些一]问题",
    "这?(?:主要)?是因为|因为(?!.*，)|(?:主要)?原因(?:是|在于)|与此形成对比的是|如前所述",
    # Restatements and summaries.
    "也就是说|说简单点|可以理解为(?=，)|换句话说|简而言之|总之|综上(?:所述)?|顾名思义|[先直接]*说?结论(?=[，：])|一句话.{0,2}(?=[，：])",
    "更?(?:简单|概括|总结|具体|一般|通俗|总的|总体|准确|严格)[来地点一些下]*"
    "(?:[说讲]|理解|(?=[，：]|就是))(?:就是|是这样的)?",
    "[^，：]{0,8}(?:总结一下|一句话)[^，：]{0,24}(?=：)",
    "[^，：]{0,30}(?:可以|这样|这么)[^，：]{0,8}(?:答|记|句话|理解|方向)(?=：)",
    # Stress, and the author's presence.
    "其实(?![现例])|如.{1,3}所示|[从由通][^，：]{1,14}可以(?:看到|看出|发现)|实际上|事实上|当然|的确|请注意|(?:需要|值得)?(?:注意|强调)(?:的是|(?=[，：]))|更.{1,3}的是",
    "[^：]{0,28}(?:[给出]结论|看出|看到|知道|为例介绍)(?=：)",
    "答案(?=：)|说白了|重点来了|补充一句|个人认为|我们都?知道|(?:从.{2,3})?可以(?:看到|看出|发现)",
    "[^，：]{0,10}(?:提到|[说讲]过|介绍过|已经了解|会发现|看到)[过了]?(?=，)",
    "(?:我们|你)(?=可以|需要|应该|通常|一般)",
)
_ENGLISH_LEAD_IN = _any_of(
    "however|also|so|but|and|thus|therefore|hence|additionally|moreover|finally|whereas|on the other hand",
    r"instead(?! of)|to (?:prevent|avoid|fix|solve|do) (?:this|that)(?: \w+)?(?=,)",
    "(?:this|that|it) is because|(?:this|that) means(?: that)?|basically|note(?: that|(?=:))|simply put",
    "remember that|keep in mind that|as a result|essentially|for (?:example|instance)(?=, it )",
    r"in (?:short|other words|general|summary|addition|contrast|simple \w+)|even so",
    r"(?:[\w`]+ )?(?:version|answer|summary|concept|definition|details|intent|explanation|theory"
    r"|(?:key )?(?:idea|point)s?)(?=:)",
    r"tl;?dr|i\.e\.?|(?:tips?|wikipedia)(?=[:：])",
)
LEAD_IN = re.compile(
    rf"^[^\w`@\"“「《【(（.<>=-]+|^(?:{_CHINESE_LEAD_IN}[，,：:\s]*|{_ENGLISH_LEAD_IN}(?![\w-])[,:：]?\s*)+",
    re.IGNORECASE,
)
# How an English sentence that has said something hands over to its code.
HAND_OVER = re.compile(r",? (?:as (?:shown |mentioned )?(?:below|follows)|like (?:this|so|below))[.,:]?$")

# Nobody should lose marks for these.
TALK = re.compile(
    _any_of(
        # About the note and its examples.
        "如下|以下\\s*[\\d几两三四五]|下面|由于 ?\\d|[上下]图|图中|张图|[上前]面|后面会|[上下前][一两]节",
        "上述|上边(?!界)|(?:[上前后本]|(?<!上)下)文(?![件本档字])",
        "这[篇里段行]|文章|小节|接下来|介绍|示例|例子|举例|上例|(?<!业务)代码中|源代码|^，?假设(?!最)",
        r"详见|参[见考]|请看|可以查?看：|(?:推荐|相关)阅读|http\S*//|\w@\w",
        # The author, to the reader.
        "我(?!们)|咱(?!们的)|^思考(?:一下)?：|笔者|个人觉得|大家|小伙伴|同学|很多人|今天|在项目中|(?:也|之前)提到|我们(?:之前|先|再|已经)",
        "们来|进阶一下|^关于.*的|^可以.{0,8}答",
        "看看|看一|先不看|先看[一这个下]|你会[看发]|别急|先别|试一下|了解一下|深入了解|来理解|好地理解|探寻|不得不|听[到说]",
        "面试|追问|(?<!访)问到|求职者|(?<![通正异])常[被听问]|很常见|容易混|容易理解|好理解|不难|绕不开|(?:很|非常)重要",
        "废话|先说一下|直接[看过]|先看表|[嘛吗]$|如无特别|名[称字]的由来|(?:为了|用来)解决这个问题$",
        # Likenesses and release notes.
        "好比|就好?像|则像是|比作|比喻|类比|类似于[一水]|仿佛|想象|名字就|有句话|JEP|预览|孵化|转正",
        r"(?<!thing )\b(?:below|above)\b(?! (?:the|an?|it|them|zero|\d+)\b)|\b(?:the following|as follows)\b",
        r"^following|\b(?:here|this example|let's|let us|I(?![/.]| [-–—])|my)\b",
        r"\b(?:imagine|analogy|interview\w*|is (?:critical|crucial|important)|careful attention)\b",
        r"^(?:see|read more|refer to)\b",
    ),
    re.IGNORECASE,
)
# The last clause before a colon, when the rest of the thought comes after it.
ANNOUNCES = re.compile(
    r"以下|[几两三四五六七八\d]\s*[种个点类步条]|包括|这样|[有是为如说言于]$"
    r"|\b(?:are|is|includes?|like|as|two|three)$"
)
ONLY_COUNTS = re.compile(
    r"[^，：:、]*(?:(?:[有为从]|分成(?:前后)?)\s*这?[几两三四五六七八\d]\s*[种个点类步条件]|很多|多种)[^，：:、]{0,6}$"
    r"|.*\b(?:\d|two|three|four|five|several|many|various) (?:\w+ )?(?:ways|approaches|steps|types)$"
    r"|(?:There are|[\w ]+ (?:has|have|in)) (?:\w+ly )?(?:\d|two|three|four|five|several|many|some|a few)"
    r" [\w ]{1,40}$"
)
# It only says that there is something to say: "The two have one main difference".
HOLLOW = re.compile(
    r"^(?!.*解决的)[^，：；、]*(?:问题|局限性?|缺[点陷]|关系|区别|不同|概念|复杂|简单|方面|改变|步骤|之一|特性|东西"
    r"|类似|原因|机制)$|^[^,:;]*\b(?:differences?|concepts?|ways|reasons|things|useful|important)$"
)
LEANS_ON_THE_LAST = re.compile(
    _any_of(
        "[这那该此它他再也还就而又举且(（]|并(?![发行不非没])|指的?是|其(?!他)|[前后]者|里面|另一|.{0,3}(?:对于|在|通过|有了|基于)这[个种些]",
        "否则|于是|然后|接着|随后|之前(?!的)|[等直]到|到这|从而|使之|即(?!使)|尤其|正[是如]|既可以|至于",
        "相比之下|相反|反过来|同[样理]|类似|比如|比方|例如|如[，,此]|确实|毕竟",
        "因为(?!.*(?:所以|因此|就|，[^，]*[会要]))",
        r"(?:this|that|these|those|it|its|they|their|such|then|otherwise|the (?:former|latter))\b",
        r"for (?:example|instance)|e\.g|(?:in|with|for) (?:this|that|these|such)\b|if (?:so|not|you do),",
    ),
    re.IGNORECASE,
)
# A clause that waits for the next one.
OPEN_CLAUSE = re.compile(
    _any_of(
        "^(?:而|但是?|并且?|那么)?(?:如果|假如|若|当(?!前)|一旦|由于|虽然|尽管|对于|为了|只要|除了"
        "|无论|不管|即使|随着|根据|相比(?!.*是))(?!.*[就则会都又])",
        "(?:不仅|不但|不只|之所以)(?!.*[还也而])|^在.*[中下上里]$|会在.*下$",
        "(?:[^同超及耗计定延临实小按准限]时|时候|[后前]|的话|来说|而言|情况下|场景下|过程中|因此|所以|(?<!不)一样|[之以]外)$",
        # With no comma, a second subject and verb show that the consequence has come.
        r"^(?:if|when|because|although|while|unlike)\b(?!.*\bthen\b)"
        r"(?! (?:\w+ ){3,}(?:it|you|they|the \w+) (?:is|are|can|will|must|\w+s) )[^,]*$",
    ),
    re.IGNORECASE,
)
DEFINING_LABEL = re.compile(
    r"(?:definition|mechanism|idea|purpose|how it works|what it (?:is|does)"
    r"|定义|原理|概念|作用|思路)\s*[:：]",
    re.IGNORECASE,
)
