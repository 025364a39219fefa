package input

import (
	"strings"

	"github.com/hanoi/hanoi/trace/puzzle"
)

// A Sense is a set of things that a word says about the pegs and numbers near it.
type Sense uint32

// The senses.
const (
	SaysFrom    Sense = 1 << iota
	SaysTo            // a word, or an arrow that points right
	SaysPeg           // "rod"
	SaysDisk          // one disk
	SaysDisks         // several
	SaysMove          // the verb
	SaysStep          // a move's number
	SaysTotal         // the number of moves
	SaysOther         // a number of something else
	SaysHeading       // the line speaks of the whole task
	SaysPrompt        // the line asks for input
	SaysNothing       // a word that may stand beside a total without changing its meaning

	saysBack       // an arrow that points left
	saysVia        // the peg is neither end of the move
	saysOn         // "on", which means "to" only after a word with saysPut
	saysPut        // "put"
	saysFromBefore // "from" in a language that puts it after the peg
	saysOrdinal    // the number beside it is a name, not an amount
	saysFiller     // may stand between a word and what it labels
)

// lexicon is the one table of words that have a sense. Chinese is listed by
// character. A line that has none of these words is read by the order of its pegs.
var lexicon = senses(map[Sense]string{
	SaysFrom: "from off was source src von van från fra desde depuis dari từ из от 从 從 由",
	SaysTo: "to onto into towards toward destination dest dst target nach zu vers naar para hacia till til ke sang đến на 到 至 向 往 " +
		"> → ⇒ ⟶ ⟹ ➔ ➜ ➝ ➞ ➡ ⇨ ↦ » ► ▶",
	saysBack:       "< ← ⇐ ⟵ ⟸ ⬅ « ◄ ◀",
	saysFromBefore: "から 에서",
	saysOn:         "on in at auf",
	saysPut:        "put puts place placed drop lay lege now",
	saysVia:        "via using through auxiliary aux spare helper temp 助 经 过",
	SaysPeg:        "peg rod tower pole pin post stack needle pillar column stick 柱 塔 杆 座 针",
	SaysDisk:       "disk disc ring plate piece block disco disque scheibe schijf диск cakram đĩa 盘 盤 碟 원반 원판 원반을 원판을",
	SaysDisks:      "disks discs rings plates discos disques scheiben дисков",
	SaysMove:       "move moved moving 移",
	SaysStep:       "step turn schritt paso passo étape шаг 步 次",
	saysOrdinal:    "no nr # st nd rd th 第 号 號 번 番",
	saysFiller:     "the top number num size of id 子 个 個 圆 圓 円 编 为",
	SaysTotal: "moves steps movements transfers total count answer ans cnt sum züge schritte movimientos movimentos pasos passos " +
		"mouvements déplacements coups mosse ходов шагов bước 手 步 次 共 答 回 횟수",
	SaysOther: "call calls time elapsed ms s sec seconds depth recursion recursive memory code status illegal invalid wrong error errors " +
		"remaining left 调 調 递 遞 时 秒",
	SaysHeading: "all hanoi solve solving solved solution goal puzzle total done complete completed finished call calling called " +
		"return returning initial final start starting moves steps 汉 共",
	SaysPrompt: "enter input many type please number ? 输 輸 请 請",
	SaysNothing: "the of number no num a an is are was were it i we you this that there for with in to so only times successfully " +
		"took takes take taken made used need needs needed " +
		"required requires performed minimum minimal min least optimal shortest n de der anzahl número nombre всего 총 이동 " +
		"个 子 圆 为 层 一 总 總 需 要 动 動 了 数 數 是 最 少 的 完 成 用 计 骤 案 诺 操 作",
})

func senses(table map[Sense]string) map[string]Sense {
	words := map[string]Sense{}
	for sense, list := range table {
		for word := range strings.FieldsSeq(list) {
			words[word] |= sense
		}
	}
	return words
}

// label sets the Label of each peg and number, from the senses of the words since the previous one.
func label(tokens []Token) {
	var said Sense // by the words since the last peg or number
	afterPut, usedUp := false, -1
	for i, t := range tokens {
		switch {
		case t.IsNumber() && said&SaysPeg == 0:
			tokens[i].Label, usedUp = labelNumber(tokens, i, said)
			said = 0
		case t.IsNumber(), t.kind == pegName, t.isLetter():
			tokens[i].Label, said, afterPut = said&(SaysFrom|SaysTo|saysVia), 0, afterPut && t.Peg == puzzle.NoPeg
		case i == usedUp, t.Says(SaysStep) && t.kind == ideograph:
			said = 0
		case t.Text == "of" && i+1 < len(tokens) && tokens[i+1].IsNumber(): // "the top disk of 1", but "a disk of size 1"
			said |= SaysPeg
		case t.Says(saysOn) && afterPut:
			said = SaysTo
		case t.Says(SaysPeg | saysOrdinal | saysFiller), t.kind == symbol && t.Sense == 0 && t.Text != ",":
			said |= t.Sense & (SaysPeg | saysOrdinal)
		case t.kind == symbol:
			said = 0
		default:
			said, afterPut = t.Sense, afterPut || t.Says(saysPut)
		}
	}
}

// labelNumber returns the label of the number at index i. That may come from a later word, as in
// "1号盘" and "3 disks". If so, used is the index of that word, and otherwise it is -1.
func labelNumber(tokens []Token, i int, said Sense) (_ Sense, used int) {
	for i++; i < len(tokens) && tokens[i].Says(saysOrdinal|saysFiller); i++ {
		said |= tokens[i].Sense & saysOrdinal
	}
	switch isOrdinal := said&saysOrdinal != 0; {
	case i == len(tokens), tokens[i].kind == letters && i+1 < len(tokens) && tokens[i+1].IsNumber(): // "#3 disk 1"
	case tokens[i].Says(SaysDisk|SaysStep) && isOrdinal:
		return tokens[i].Sense & (SaysDisk | SaysStep), i
	case tokens[i].Says(SaysDisk|SaysDisks) && said&(SaysDisk|SaysStep|SaysFrom|SaysTo) == 0:
		return SaysDisks, i
	case tokens[i].Says(SaysPeg) && isOrdinal:
		said &^= SaysDisk | SaysStep
	}
	return said & (SaysFrom | SaysTo | saysVia | SaysDisk | SaysStep), -1
}
