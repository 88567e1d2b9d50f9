// A model. All the work is in the vertices, and a face is one colour.

#ifdef Vertex
layout(location = 0) in vec3 voxels;
layout(location = 1) in vec4 colour_and_glows;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 east_and_south;
layout(location = 4) in vec4 corner_and_up;
layout(location = 5) in vec4 key_light;
layout(location = 6) in vec4 light_and_opacity;
layout(location = 7) in vec4 haze_and_glow;
// The columns of the projection; the light grid's scale and offset; the fog.
uniform vec4 frame[6];
uniform sampler2D light_grid;
flat out vec4 colour;

void main() {
    vec2 place = corner_and_up.xy + east_and_south.xy * voxels.x + east_and_south.zw * voxels.y;
    float height = corner_and_up.z + corner_and_up.w * voxels.z;
    // Walls stop at the ground, and flats under it shrink to a point.
    vec4 clip = frame[0] * place.x + frame[1] * place.y + frame[2] * max(height, 0.0) + frame[3];
    gl_Position = height < 0.0 && normal.z != 0.0 ? vec4(0.0, 0.0, 0.0, 1.0) : clip;

    vec3 light = light_and_opacity.rgb * (key_light.w + dot(key_light.xyz, normal));
    vec4 air = haze_and_glow;
#ifdef MeshByFace
    vec4 here = textureLod(light_grid, place * frame[4].xy + frame[4].zw, 0.0);
    light *= here.rgb * 2.0;
    air = vec4(frame[5].rgb * here.a, 1.0 - here.a);
#endif
    light = colour_and_glows.a > 0.5 ? air.aaa : min(light, 2.0);
    colour = vec4(min(colour_and_glows.rgb * light + air.rgb, 1.0), 1.0) * light_and_opacity.a;
}
#else
flat in vec4 colour;
out vec4 pixel;

void main() {
    pixel = colour;
}
#endif
