// Draws a maze from a texture with one texel for each square, or for each block of squares.
// The cost is one look-up a pixel, however large the maze is.
#version 110

uniform sampler2D squares; // sampled with linear filtering
uniform vec2 textureSize;
uniform vec2 firstTexel;    // the texture's place in the whole maze, modulo 2
uniform float texelPixels;  // how many pixels wide a texel is drawn
uniform float wallInset;    // how far thin walls shrink from each side, in texels
uniform vec4 frame;         // the picture's middle and half size, in texels
uniform float cornerRadius; // in pixels

void main() {
    vec2 position = gl_TexCoord[0].xy;

    // Find the nearest edge between squares. With thin walls, edges move into the even squares.
    vec2 edge = floor(position + 0.5);
    vec2 movedEdge = edge + wallInset * (1.0 - 2.0 * mod(edge + firstTexel, 2.0));

    // Blend the squares on its two sides by how much of this pixel each covers.
    vec2 coverage = clamp((position - movedEdge) * texelPixels + 0.5, 0.0, 1.0);
    vec3 color = texture2D(squares, (edge - 0.5 + coverage) / textureSize).rgb;

    vec2 intoCorner = (abs(position - frame.xy) - frame.zw) * texelPixels + cornerRadius;
    float beyondCorner = length(max(intoCorner, 0.0)) - cornerRadius;
    gl_FragColor = vec4(color, clamp(0.5 - beyondCorner, 0.0, 1.0));
}
