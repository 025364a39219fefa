package quiz

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/lessons/internal/answer"
	"github.com/hanoi/hanoi/lessons/internal/lazy"
	"github.com/hanoi/hanoi/trace/input"
	"github.com/hanoi/hanoi/trace/puzzle"
	"github.com/hanoi/hanoi/trace/text"
)

var (
	wordPattern = lazy.Regexp(`\p{Han}|[^\PL\p{Han}]+|\d+|[-+*/^<>=]+|[^\s.,:;!?()"'\x60。、“”’]`)
	synonyms    = map[string]string{
		"source": "from", "start": "from", "target": "to", "goal": "to", "spare": "via",
		"disks": "disk", "disc": "disk", "moves": "move", "calls": "call",
		"returns": "return", "->": "to", "none": "0", "once": "1", "twice": "2",
	}

	// fillerWords are dropped from an answer and from an option before the two are compared.
	fillerWords = strings.Fields("option choice pick choose letter peg they")
	// commonWords are too common to pick an option by themselves.
	commonWords = strings.Fields("an and of on in at to from by for with as only disk move call")
)

// A wordList is an option or an answer as lower-case English words, with synonyms replaced by one word.
type wordList []string

// wordsOf returns all the words of a text, and its content words: those that are neither hedges nor fillers.
func wordsOf(s string) (all, content wordList) {
	for _, word := range wordPattern().FindAllString(strings.ToLower(answer.English(s, puzzle.Names{})), -1) {
		if synonym, ok := synonyms[word]; ok {
			word = synonym
		}
		all = append(all, word)
		if isLetter(word) || !answer.IsHedge(word) && !slices.Contains(fillerWords, word) {
			content = append(content, word)
		}
	}
	return all, content
}

// literal returns text without its case, and without the punctuation around it.
func literal(s string) string {
	return strings.Trim(strings.ToLower(input.Normalize(s)), " .,:;!?()\"'`。")
}

func isLetter(word string) bool { return len(word) == 1 && strings.Contains(letters, word) }

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// A picker finds the option that an answer means. Each of its slices has one item for each option.
type picker struct {
	written, literal []string   // the option as the lesson has it, and without case or punctuation
	words, content   []wordList // all its words, and its content words
	asksHowMany      bool
}

func (s Spec) picker() (p picker) {
	for _, option := range s.Options {
		p.written = append(p.written, strings.Trim(option.Text, "`"))
		p.literal = append(p.literal, literal(option.Text))
		words, content := wordsOf(option.Text)
		p.words, p.content = append(p.words, words), append(p.content, content)
	}
	p.asksHowMany = strings.Contains(strings.ToLower(s.Ask), "how many") || strings.Contains(s.Ask, "几") || strings.Contains(s.Ask, "多少")
	return p
}

// where returns the indices of the options that pass a test.
func (p picker) where(test func(i int) bool) (found []int) {
	for i := range p.words {
		if test(i) {
			found = append(found, i)
		}
	}
	return found
}

// pick returns the indices of the options that an answer may mean. It tries the strictest match first: the
// same text, the same words, the same value, one word that is a letter, an amount or an ordinal, the same
// content words, and last an option that contains the answer's words. If nothing matches, it may also return a
// request to clarify.
func (p picker) pick(typed string) ([]int, text.Text) {
	words, said := wordsOf(typed)
	if same := p.where(func(i int) bool { return p.literal[i] == literal(typed) }); same != nil && literal(typed) != "" {
		return same, nil
	}
	if same := p.where(func(i int) bool { return slices.Equal(p.words[i], words) }); same != nil && len(words) > 1 {
		return same, nil
	}
	if same := p.ofSameValue(typed); same != nil {
		return same, nil
	}
	// "only one" and "the second move" come down to one key word, which can pick an option. That word must not
	// be a name: the 2 of "disk 2" is not an amount, and the B of "on B" is not an option's letter.
	key := said.keyWords()
	isName := len(key) == 1 && (isLetter(key[0]) && (len(said) > 1 || slices.Contains(words, "peg")) || said.isLabel(key[0]))
	if len(key) == 1 && !isName {
		if found, decides := p.pickByOneWord(key[0], typed); decides {
			return found, nil
		}
	}
	if same := p.where(func(i int) bool { return slices.Equal(p.content[i].keyWords(), key) }); isName && isLetter(key[0]) && same != nil {
		return same, nil
	}
	if same := p.where(func(i int) bool { return slices.Equal(p.content[i], said) }); same != nil && said != nil {
		return same, nil
	}
	if at := slices.IndexFunc(said, func(w string) bool { return answer.IsNegation(w) || answer.IsAlternative(w) }); at >= 0 {
		// An answer with "not" or "or" is accepted only if it quotes three or more words of an option.
		quoted := p.where(func(i int) bool { return len(said) > 2 && strings.Contains(p.content[i].String(), said.String()) })
		return quoted, answer.ClarifyWord(said[at])
	}
	if len(key) == 0 {
		return nil, nil
	}
	containing := p.where(func(i int) bool {
		hasOwnLetter := said[0] == letters[i:i+1] && slices.ContainsFunc(said, func(w string) bool { return !isLetter(w) })
		return p.content[i].contains(said) || hasOwnLetter && p.content[i].contains(said[1:])
	})
	// Of several such options, prefer the one with exactly the same numbers and pegs: "on B" means "Both on
	// B", and not "One on B and one on C".
	given := said.numbersAndPegs()
	exact := slices.DeleteFunc(slices.Clone(containing), func(i int) bool { return !slices.Equal(p.content[i].numbersAndPegs(), given) })
	if len(given) > 0 && len(exact) == 1 {
		return exact, nil
	}
	return containing, nil
}

// ofSameValue returns the options that are bare sums or numbers, and come to the same as an answer.
func (p picker) ofSameValue(typed string) []int {
	got, clarify := answer.Sum(typed, nil)
	if clarify != nil {
		return nil
	}
	return p.where(func(i int) bool {
		if strings.ContainsFunc(p.written[i], unicode.IsLetter) {
			return false
		}
		value, unclear := answer.Sum(p.written[i], nil)
		return unclear == nil && value == got
	})
}

// pickByOneWord takes a word for an option's letter, its amount or its position in the list. It reports
// whether that decides the matter; if not, pick goes on to looser matches.
func (p picker) pickByOneWord(word, typed string) (found []int, decides bool) {
	n, _ := strconv.Atoi(word)
	position := slices.Index(answer.Ordinals, word)
	if word == "last" {
		position = len(p.words) - 1
	}
	switch {
	case isLetter(word) && strings.Index(letters, word) < len(p.words):
		// A capital by itself may be a peg as well as a letter.
		mayBePeg := strings.TrimSpace(typed) == strings.ToUpper(word)
		return p.where(func(i int) bool {
			return letters[i:i+1] == word || mayBePeg && slices.Equal(p.content[i].keyWords(), wordList{word})
		}), true
	case isNumber(word) && p.where(p.isAmount) != nil:
		found = p.where(func(i int) bool { amount, ok := p.amount(i); return ok && amount == n })
		return found, found != nil
	case isNumber(word):
		// The number may be a position in the list, or the only number in an option: "It has been changed to 2".
		return p.where(func(i int) bool {
			return i+1 == n || slices.Equal(p.content[i].numbersAndPegs(), wordList{word}) && !p.content[i].isLabel(word)
		}), 1 <= n && n <= len(p.words)
	case position >= 0:
		found = p.where(func(i int) bool { return slices.Equal(p.content[i].keyWords(), wordList{word}) })
		if found == nil {
			found = p.where(func(i int) bool { return i == position })
		}
		return found, true
	}
	return nil, false
}

// isAmount reports whether an option is little more than a number, as "7", "disk 2" and "7 moves in all" are.
// A learner may then type the number alone.
func (p picker) isAmount(i int) bool {
	at := slices.IndexFunc(p.content[i], isNumber)
	_, isAnswer := p.amount(i)
	return at == 0 && len(p.content[i]) <= 4 || at >= 0 && len(p.content[i]) <= 3 || isAnswer && p.asksHowMany
}

// amount returns the number that an option gives. If the question asks how many, "only disk 5" gives 1.
func (p picker) amount(i int) (int, bool) {
	words := p.content[i]
	at := slices.IndexFunc(words, isNumber)
	switch {
	case at < 0:
		return 0, false
	case p.asksHowMany && at > 0 && words[at-1] == "disk":
		return 1, at == len(words)-1
	}
	n, _ := strconv.Atoi(words[at])
	return n, p.asksHowMany || at == 0 || len(words) <= 3
}

func (w wordList) String() string { return " " + strings.Join(w, " ") + " " }

// keyWords returns the words without the commonWords.
func (w wordList) keyWords() wordList {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return slices.Contains(commonWords, word) })
}

// isLabel reports whether a number names something, as in "disk 2".
func (w wordList) isLabel(number string) bool {
	at := slices.Index(w, number)
	return isNumber(number) && at > 0 && slices.Contains([]string{"disk", "move", "call", "line", "step"}, w[at-1])
}

// numbersAndPegs returns the words that are numbers or single letters.
func (w wordList) numbersAndPegs() wordList {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return !isNumber(word) && !isLetter(word) })
}

// contains reports whether w has all the words of part in their order, with no negation among them or just
// before them.
func (w wordList) contains(part wordList) bool {
	const reach = 2 // words
	first := -1
	for i, word := range w {
		if len(part) == 0 || word != part[0] {
			continue
		}
		if first < 0 {
			first = i
		}
		part = part[1:]
		if len(part) == 0 {
			return !slices.ContainsFunc(w[max(0, first-reach):i], answer.IsNegation)
		}
	}
	return false
}
