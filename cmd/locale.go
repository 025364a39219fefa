package cmd

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/trace/text"
)

// addLocale declares --locale so that cobra accepts it and lists it. chooseLocale reads its value.
func addLocale(root *cobra.Command) {
	root.PersistentFlags().String("locale", "", "the `LANGUAGE` to speak, if not HANOI_LOCALE's: "+listWords(text.Locales()))
	root.PersistentFlags().Lookup("locale").Annotations = completions(text.Locales())
}

// chooseLocale comes before the flags are parsed, so that an error in them is in the user's language too.
// The system's language counts only on a terminal: a script gets the same bytes on every machine.
func (inv *invocation) chooseLocale(args []string) error {
	name, isGiven := localeIn(args)
	if !isGiven && inv.lesson != nil {
		return nil // the command speaks the lesson's language
	}
	origin := "--locale"
	if !isGiven {
		origin, name = "HANOI_LOCALE", os.Getenv("HANOI_LOCALE")
	}
	if name == "" && !isGiven {
		name = languageOf(systemLocale())
		if !isTerminal(inv.stdout) || !slices.Contains(text.Locales(), name) {
			return nil
		}
	}
	catalogue, err := text.Load(languageOf(name))
	if err != nil {
		return text.Error("{1}: {2}", origin, err)
	}
	inv.catalogue = catalogue
	return nil
}

func localeIn(args []string) (name string, isGiven bool) {
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		return "", false // the shell is completing this line, so the value may be half typed
	}
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--locale="); ok {
			name, isGiven = value, true
		} else if arg == "--locale" && i+1 < len(args) {
			name, isGiven = args[i+1], true
		} else if arg == "--" {
			break
		}
	}
	return name, isGiven
}

// languageOf returns the language of a locale: zh for zh_CN.UTF-8 or zh-Hans.
func languageOf(locale string) string {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	return strings.ToLower(strings.TrimSpace(locale))
}

// localeOfEnvironment follows POSIX and gettext. It is "" for a terminal that does not take UTF-8.
func localeOfEnvironment() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	_, charset, _ := strings.Cut(strings.ToLower(locale), ".")
	if slices.Contains([]string{"", "c", "posix"}, languageOf(locale)) || charset != "" && !strings.HasPrefix(charset, "utf") {
		return ""
	}
	preferred, _, _ := strings.Cut(os.Getenv("LANGUAGE"), ":")
	return cmp.Or(preferred, locale)
}
