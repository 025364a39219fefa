package text

import (
	"embed"
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"
)

const english = "en"

//go:embed locales/*.yaml
var files embed.FS

// Locales returns the languages that there are words for, English first.
func Locales() []string {
	locales := []string{english}
	entries, _ := files.ReadDir("locales") // reading an embedded folder cannot fail
	for _, entry := range entries {
		locales = append(locales, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return locales
}

// loaded keeps each catalogue once it is read, since every lesson of a course asks for its own.
var loaded sync.Map

// Load returns the catalogue of one of the [Locales].
func Load(locale string) (Catalogue, error) {
	if locale == english {
		return Catalogue{}, nil
	}
	if catalogue, ok := loaded.Load(locale); ok {
		return catalogue.(Catalogue), nil
	}
	data, err := files.ReadFile("locales/" + locale + ".yaml")
	if err != nil {
		return Catalogue{}, Error("there is no locale {1}; choose {2}", Quote(locale), Or(Locales()))
	}
	var messages map[Key]string
	if err := yaml.Unmarshal(data, &messages); err != nil {
		return Catalogue{}, err
	}
	maps.DeleteFunc(messages, func(_ Key, translation string) bool { return translation == "" })
	catalogue := NewCatalogue(language.Make(locale), messages)
	loaded.Store(locale, catalogue)
	return catalogue, nil
}

// Locale returns the catalogue's language, such as en or zh.
func (c Catalogue) Locale() string {
	if c.plurals == nil {
		return english
	}
	return c.plurals.tag.String()
}
