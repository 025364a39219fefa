package typeface

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
)

// A rank says how well a font suits a slide. Lower is better, and the fields are compared in order.
type rank struct {
	family   int    // see familyRank
	slanted  int    // 1 for an italic font
	distance Weight // from the weight that is wanted
}

// chineseFamilies are the usual sans-serif fonts for simplified Chinese on Linux, macOS and Windows, as normalized names.
var chineseFamilies = []string{
	"notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn", "pingfangsc", "hiraginosansgb", "microsoftyahei",
	"heitisc", "dengxian", "simhei", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback",
}

func rankOf(family string, aspect font.Aspect, wanted Weight) rank {
	r := rank{family: familyRank(family), distance: max(aspect.Weight-wanted, wanted-aspect.Weight)}
	if aspect.Style == font.StyleItalic {
		r.slanted = 1
	}
	return r
}

// familyRank puts chineseFamilies first, then other fonts for simplified Chinese, then sans-serif fonts, then the rest.
func familyRank(family string) int {
	switch i := slices.Index(chineseFamilies, family); {
	case i >= 0:
		return i
	case strings.HasSuffix(family, "sc"), strings.HasSuffix(family, "cn"), strings.HasSuffix(family, "gb"):
		return len(chineseFamilies)
	case strings.Contains(family, "sans"):
		return len(chineseFamilies) + 1
	default:
		return len(chineseFamilies) + 2
	}
}

func (a rank) compare(b rank) int {
	return cmp.Or(cmp.Compare(a.family, b.family), cmp.Compare(a.slanted, b.slanted), cmp.Compare(a.distance, b.distance))
}
