//go:build !purego

#include "textflag.h"

// func classifyAVX2(first, second bitmap, src string, columns *[2][16]byte)
TEXT ·classifyAVX2(SB), NOSPLIT, $0-72
	MOVQ first_base+0(FP), DI
	MOVQ second_base+24(FP), DX
	MOVQ src_base+48(FP), SI
	MOVQ src_len+56(FP), CX
	MOVQ columns+64(FP), AX
	SHRQ $3, CX
	XORQ BX, BX                   // the offset in the bitmaps

	VBROADCASTI128 (AX), Y0       // the rows of the first class, by column
	VBROADCASTI128 16(AX), Y1     // those of the second
	MOVQ $0x8040201008040201, AX
	VMOVQ AX, X2
	VPBROADCASTQ X2, Y2           // the bit of each row
	MOVQ $0x0F, AX
	VMOVQ AX, X3
	VPBROADCASTB X3, Y3

loop:
	VMOVDQU (SI)(BX*8), Y4
	VPSRLW $4, Y4, Y5
	VPAND Y3, Y5, Y5
	VPSHUFB Y5, Y2, Y5            // the bit of each byte's row

	VPSHUFB Y4, Y0, Y6            // the rows of its column, or none above ASCII
	VPAND Y5, Y6, Y6
	VPCMPEQB Y5, Y6, Y6
	VPMOVMSKB Y6, AX
	MOVL AX, (DI)(BX*1)

	VPSHUFB Y4, Y1, Y6
	VPAND Y5, Y6, Y6
	VPCMPEQB Y5, Y6, Y6
	VPMOVMSKB Y6, AX
	MOVL AX, (DX)(BX*1)

	ADDQ $4, BX
	CMPQ BX, CX
	JB loop

	VZEROUPPER
	RET
