package cmd

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/text/language"

	"github.com/hanoi/hanoi/trace/stepper"
	"github.com/hanoi/hanoi/trace/text"
)

func allCommands(c *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{c}
	for _, inner := range c.Commands() {
		all = append(all, allCommands(inner)...)
	}
	return all
}

// helpKeys lists what help.go looks up. The stepper's help is made of messages of its own.
func helpKeys() (keys []sourceKey) {
	seen, steppers := map[string]bool{"": true}, stepper.Help(text.Catalogue{})
	for _, c := range allCommands((&invocation{}).rootCommand()) {
		all := append(paragraphs(c), c.Short, c.Example)
		c.LocalFlags().VisitAll(func(flag *pflag.Flag) { all = append(all, flag.Usage) })
		for _, key := range all {
			if !seen[key] && !strings.Contains(steppers, key) {
				seen[key], keys = true, append(keys, sourceKey{key, c.CommandPath() + " --help"})
			}
		}
	}
	return keys
}

// inStars has a star for every message, so that any words left in what is said have passed it by.
func inStars(t *testing.T) text.Catalogue {
	messages := map[text.Key]string{}
	for _, k := range slices.Concat(sourceKeys(t), helpKeys()) {
		holes := holePattern.FindAllString(holePattern.ReplaceAllString(k.key, "{$1}"), -1)
		messages[text.Key(k.key)] = "*" + strings.Join(holes, "*")
	}
	return text.NewCatalogue(language.Chinese, messages)
}

func TestAllHelpGoesThroughTheCatalogue(t *testing.T) {
	inv := &invocation{catalogue: inStars(t)}
	for _, c := range allCommands(inv.rootCommand()) {
		steppers := strings.TrimSpace(stepper.Help(inv.catalogue))
		help := strings.NewReplacer(c.UseLine(), "", c.CommandPath(), "", steppers, "").Replace(inv.help(c))
		if english := phrasePattern.FindString(help); english != "" {
			t.Errorf("%s: %q is not translated in\n%s", c.CommandPath(), english, help)
		}
	}
}

var commandPattern = regexp.MustCompile(`hanoi( [a-z]+)*`)

func TestAMistypedCommandLineIsExplained(t *testing.T) {
	stars := inStars(t)
	for line, want := range map[string]string{
		"trcae 3 --depth 1":   `unknown command "trcae"; did you mean trace?`,
		"--locale en xyzzy":   `unknown command "xyzzy"; see hanoi --help`,
		"help xyzzy":          `unknown command "xyzzy"; see hanoi --help`,
		"completion tcsh6":    `unknown command "tcsh6"; see hanoi completion --help`,
		"mine.py":             "as in 'hanoi trace mine.py'",
		"lesson list x":       `takes no arguments, but was given "x"`,
		"lesson 1 2":          "takes at most 1 argument, but was given 2",
		"man":                 "takes 1 argument, but was given 0",
		"trace 3 --nope":      "unknown flag: --nope",
		"trace 3 -x":          "unknown flag: -x",
		"trace 3 ---x":        "unknown flag: ---x",
		"trace 3 --depth":     "--depth needs a value",
		"trace 3 --depth x":   `--depth cannot be "x": expected a whole number`,
		"trace 3 --all=3":     "takes no value",
		"trace 3 --color x":   "choose auto, always or never",
		"trace 3 --locale fr": `there is no locale "fr"`,
	} {
		inv := invocation{stdout: io.Discard}
		err := inv.execute(strings.Fields(line))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %s", line, err, want)
		} else if said := stars.String(text.OfError(err)); phrasePattern.MatchString(commandPattern.ReplaceAllString(said, "")) {
			t.Errorf("%s: %q is not all translated", line, said)
		}
	}
}

func TestTheLocaleComesFromTheFlagAndThenTheEnvironment(t *testing.T) {
	t.Setenv("LC_ALL", "zh_CN.UTF-8") // which does not count, as this is no terminal
	for _, tt := range []struct{ variable, args, want string }{
		{"", "solve 1", "en"}, {"zh_CN.UTF-8", "solve 1", "zh"}, {"zh", "solve --locale=en 1", "en"},
		{"fr", "--locale ZH solve 1", "zh"}, {"", "solve --nope --locale zh", "zh"}, {"", "solve -- --locale zh", "en"},
	} {
		t.Setenv("HANOI_LOCALE", tt.variable)
		var inv invocation
		if err := inv.chooseLocale(strings.Fields(tt.args)); err != nil || inv.catalogue.Locale() != tt.want {
			t.Errorf("%+v: got %s, %v", tt, inv.catalogue.Locale(), err)
		}
	}
}

func TestTheSystemsLocaleIsReadAsGettextDoes(t *testing.T) {
	for _, tt := range []struct{ all, lang, language, want string }{
		{"", "zh_CN.UTF-8", "", "zh"}, {"C", "zh_CN.UTF-8", "zh", ""}, {"", "en_US.utf8", "zh_CN:en", "zh"}, {"", "zh_CN.GBK", "", ""},
	} {
		for name, value := range map[string]string{"LC_ALL": tt.all, "LC_MESSAGES": "", "LANG": tt.lang, "LANGUAGE": tt.language} {
			t.Setenv(name, value)
		}
		if got := languageOf(localeOfEnvironment()); got != tt.want {
			t.Errorf("%+v: got %q", tt, got)
		}
	}
}
