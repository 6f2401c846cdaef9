/// @file
/// Where OpenGL 2.1 and WebGL 2 differ. The scene uses only this, and what the two share.
#pragma once

#include <gl_functions.hpp> // Each platform's folder has its own.

#include <string>

namespace td::opengl {

/// What the current context lacks, as the end of a sentence about it; empty if it will do.
[[nodiscard]] std::string shortcoming();
/// What must come before GLSL 1.20 for this context to take it.
[[nodiscard]] const char* shader_prelude(GLenum stage);
/// Whether the bound framebuffer can be drawn into, as far as can be told without a wait.
[[nodiscard]] bool framebuffer_is_complete();

void set_divisor(GLuint attribute, GLuint divisor);
/// Triangles of the bound index buffer, whose indices have 32 bits.
void draw_instanced(GLsizei indices, const void* offset, GLsizei instances);

/// Puts aside the state of whoever else draws in this context, and brings it back.
void push_state();
void pop_state();

} // namespace td::opengl
