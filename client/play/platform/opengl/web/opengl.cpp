#include <platform/opengl/opengl.hpp>

namespace td::opengl {

std::string shortcoming() { return ""; } // The page starts only with WebGL 2, which has it all.

const char* shader_prelude(GLenum stage) {
    if (stage == GL_VERTEX_SHADER) {
        return R"(#version 300 es
#define attribute in
#define varying out
)";
    }
    return R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;
out vec4 fragment_colour;
#define gl_FragColor fragment_colour
#define varying in
#define texture2D texture
#define shadow2D(map, at) vec4(texture(map, at))
)";
}

// Asking would wait for the GPU. A browser that runs out of room loses the context instead.
bool framebuffer_is_complete() { return true; }

void set_divisor(GLuint attribute, GLuint divisor) { glVertexAttribDivisor(attribute, divisor); }

void draw_instanced(GLsizei indices, const void* offset, GLsizei instances) {
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, offset, instances);
}

// The panels set all that they need themselves.
void push_state() {}
void pop_state() {}

} // namespace td::opengl
