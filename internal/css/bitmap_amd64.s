//go:build !purego

#include "textflag.h"

// func classifyAVX2(dst bitmap, src string, columns *[16]byte)
TEXT ·classifyAVX2(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX
	MOVQ columns+40(FP), AX

	VBROADCASTI128 (AX), Y0          // the rows that count, by column
	MOVQ $0x8040201008040201, AX
	VMOVQ AX, X1
	VPBROADCASTQ X1, Y1              // the bit of each row
	MOVQ $0x0F, AX
	VMOVQ AX, X2
	VPBROADCASTB X2, Y2

loop:
	VMOVDQU (SI), Y3
	VPSRLW $4, Y3, Y4
	VPAND Y2, Y4, Y4
	VPSHUFB Y4, Y1, Y4               // the bit of each byte's row
	VPSHUFB Y3, Y0, Y3               // the rows of its column, or none above ASCII
	VPAND Y4, Y3, Y3
	VPCMPEQB Y4, Y3, Y3
	VPMOVMSKB Y3, AX
	MOVL AX, (DI)
	ADDQ $32, SI
	ADDQ $4, DI
	SUBQ $32, CX
	JNZ loop

	VZEROUPPER
	RET
