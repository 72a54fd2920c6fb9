package css

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBitmapsFollowTheClassOfEachByte(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	var fastest bitmaps
	for length := 300; length >= 0; length-- {
		src := make([]byte, length)
		_, _ = random.Read(src)
		fastest.classify(string(src))
		portable := bitmaps{make(bitmap, len(fastest.structural)), make(bitmap, len(fastest.space))}
		portable.classifyFrom(string(src), 0)
		require.Equal(t, portable, fastest)
		for i, c := range src {
			require.Equal(t, classes[c]&structural != 0, fastest.structural.next(i) == i)
			require.Equal(t, IsSpace(c), fastest.space.from(i)&1 != 0)
		}
		require.Equal(t, length, fastest.structural.next(length))
	}
}
