package format

import (
	"bytes"
	"image/png"

	"github.com/hanoi/hanoi/trace/slides/internal/scene"
)

func pngFile(j *job, s scene.Scene) []byte {
	frame, scale := bitmapBounds(s, 1920.0/scene.Width)
	var file bytes.Buffer
	// Encoding fails only for an empty image, or if the writer does.
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, j.painter.paint(s, frame, scale))
	return file.Bytes()
}
