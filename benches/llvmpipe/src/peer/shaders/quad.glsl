// All but the models. Each shader interpolates as little as it can.

#if defined(Ground) || defined(Copy) || defined(Shadow)
#define PLACE smooth
#else
#define PLACE noperspective
#endif
#ifdef Ground
#define COLOURS noperspective
#else
#define COLOURS flat
#endif

#ifdef Vertex
layout(location = 0) in vec4 clip;
layout(location = 1) in vec2 given_place;
layout(location = 2) in vec4 given_first;
layout(location = 3) in vec4 given_second;
PLACE out vec2 place;
COLOURS out vec4 first;
COLOURS out vec4 second;

void main() {
    gl_Position = clip;
    place = given_place;
    first = given_first;
    second = given_second;
#if defined(Ground) || defined(Card)
    first.rgb *= 2.0;
#endif
}
#else
PLACE in vec2 place;
COLOURS in vec4 first;
COLOURS in vec4 second;
uniform sampler2D texels;
out vec4 pixel;

void main() {
#if defined(Card)
    // The light and the glow, then the haze. A texel that glows has half alpha.
    vec4 texel = texture(texels, place);
    if (texel.a == 0.0) discard;
    pixel = vec4(texel.rgb * (texel.a > 0.75 ? first.rgb : first.aaa) + second.rgb, 1.0);
#elif defined(Ground)
    pixel = vec4(texture(texels, place).rgb * first.rgb + second.rgb, 1.0);
#elif defined(Copy)
    pixel = texture(texels, place);
#elif defined(Sky)
    float height = clamp(place.x, 0.0, 1.0);
    pixel = vec4(mix(first.rgb, second.rgb, height * (2.0 - height)), 1.0);
#elif defined(Land)
    pixel = vec4(mix(first.rgb, second.rgb, clamp(place.x, 0.0, 1.0)), 1.0);
#elif defined(Shadow)
    pixel = vec4(0.0, 0.0, 0.0, first.a * clamp(2.0 - 2.0 * dot(place, place), 0.0, 1.0));
#elif defined(Glow)
    vec2 left = max(1.0 - place * place, 0.0);
    float strength = left.x * left.y;
    pixel = first * (strength * strength);
#endif
}
#endif
