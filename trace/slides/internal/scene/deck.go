package scene

import "github.com/hanoi/hanoi/trace/text"

// NarrowWidth is the width of a picture whose text of size 16 can still be read on a phone.
const NarrowWidth = 520

// A Deck is all that a file format knows of its slides.
type Deck struct {
	Title     string
	Theme     Theme
	Fonts     *Fonts
	Catalogue text.Catalogue // for a format's own words, such as a player's buttons
	Len       int
	Scene     func(i int) Scene // i counts from 0; it may be called from any goroutine
	// Narrow, if it is set, lays a slide out again for a phone. The groups are then shown one
	// under another, wherever the scene puts them. A picture should be NarrowWidth wide.
	Narrow func(i int) Scene
}
