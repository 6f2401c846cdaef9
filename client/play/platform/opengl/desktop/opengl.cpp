#include <platform/opengl/opengl.hpp>

namespace td::opengl {

std::string shortcoming() {
    if (epoxy_gl_version() < 21) {
        return "is older than OpenGL 2.1";
    }
    for (const char* name :
         {"GL_ARB_framebuffer_object", "GL_ARB_instanced_arrays", "GL_ARB_draw_instanced"}) {
        if (!epoxy_has_gl_extension(name)) {
            return std::string("lacks ") + name;
        }
    }
    return "";
}

const char* shader_prelude(GLenum /*stage*/) { return "#version 120\n"; }

bool framebuffer_is_complete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void set_divisor(GLuint attribute, GLuint divisor) { glVertexAttribDivisorARB(attribute, divisor); }

void draw_instanced(GLsizei indices, const void* offset, GLsizei instances) {
    glDrawElementsInstancedARB(GL_TRIANGLES, indices, GL_UNSIGNED_INT, offset, instances);
}

void push_state() {
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_VIEWPORT_BIT |
                 GL_SCISSOR_BIT | GL_TEXTURE_BIT | GL_POLYGON_BIT);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY}) {
        glDisableClientState(array);
    }
}

void pop_state() {
    glPopClientAttrib();
    glPopAttrib();
}

} // namespace td::opengl
