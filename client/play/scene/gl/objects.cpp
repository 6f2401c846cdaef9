#include <scene/gl/objects.hpp>

#include <scene/scene.hpp>

#include <bit>
#include <numeric>
#include <stdexcept>

namespace td::scene {
namespace {

int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

std::string gl_string(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

Handle attach_renderbuffer(GLenum attachment, GLenum format, Size size, int samples) {
    GLuint name = 0;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return {name, [](GLuint old) { glDeleteRenderbuffers(1, &old); }};
}

Handle attach_shadow_map(Size size) {
    Handle texture = make_texture({1, 1});
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture.name(), 0);
    const GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(GL_NONE);
    return texture;
}

void attach_shader(GLuint program, GLenum stage, const std::string& source) {
    const Handle shader(glCreateShader(stage), [](GLuint old) { glDeleteShader(old); });
    const std::array<const char*, 2> texts{opengl::shader_prelude(stage), source.c_str()};
    glShaderSource(shader.name(), 2, texts.data(), nullptr);
    glCompileShader(shader.name());
    GLint compiled = 0;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("OpenGL refused a shader: ") + log.data());
    }
    glAttachShader(program, shader.name());
}

void enable_if(bool on, GLenum feature) {
    if (on) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

} // namespace

Graphics inspect_graphics() {
    const std::string version = gl_string(GL_VERSION);
    if (version.empty()) {
        return {.problem = "there is no OpenGL context"};
    }
    Graphics graphics{.renderer = gl_string(GL_RENDERER) + ", OpenGL " + version};
    for (const char* name :
         {"llvmpipe", "softpipe", "Software", "SwiftShader", "GDI Generic", "Basic Render"}) {
        graphics.software = graphics.software || graphics.renderer.find(name) != std::string::npos;
    }
    if (const std::string shortcoming = opengl::shortcoming(); !shortcoming.empty()) {
        graphics.problem = graphics.renderer + " " + shortcoming;
    }
    return graphics;
}

Handle make_buffer() {
    GLuint name = 0;
    glGenBuffers(1, &name);
    return {name, [](GLuint old) { glDeleteBuffers(1, &old); }};
}

Handle make_texture(Size size, const void* pixels) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return {name, [](GLuint old) { glDeleteTextures(1, &old); }};
}

int largest_picture() {
    return std::min(gl_integer(GL_MAX_TEXTURE_SIZE), gl_integer(GL_MAX_RENDERBUFFER_SIZE));
}

void Quads::draw(std::size_t count) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    if (count > capacity_) {
        capacity_ = std::bit_ceil(count);
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * capacity_; first += 4) {
            indices.insert(indices.end(),
                           {first, first + 1, first + 2, first, first + 2, first + 3});
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER,
                     static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
                     GL_STATIC_DRAW);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * count), GL_UNSIGNED_INT, nullptr);
}

Target::Target(Size size, Kind kind) : size_(size) {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    framebuffer_ = {name, [](GLuint old) { glDeleteFramebuffers(1, &old); }};
    bind();
    const int samples = kind == Kind::multisampled ? std::min(4, gl_integer(GL_MAX_SAMPLES)) : 0;
    if (kind == Kind::shadow) {
        texture_ = attach_shadow_map(size);
    } else if (kind == Kind::multisampled) {
        samples_ = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
    } else {
        texture_ = make_texture(size);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
    }
    if (kind == Kind::colour_and_depth || kind == Kind::multisampled) {
        depth_ = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
    }
    if (!opengl::framebuffer_is_complete()) {
        throw std::runtime_error("OpenGL cannot draw a picture of " + std::to_string(size.x) +
                                 " by " + std::to_string(size.y) + " pixels");
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    glViewport(0, 0, size_.x, size_.y);
}

void Target::stretch_to(GLuint framebuffer, Size size, Size offset) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, offset.x, offset.y, offset.x + size.x,
                      offset.y + size.y, GL_COLOR_BUFFER_BIT,
                      size == size_ ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
}

Program::Program(const std::string& vertex, const std::string& fragment,
                 std::initializer_list<const char*> attributes)
    : program_(glCreateProgram(), [](GLuint old) { glDeleteProgram(old); }) {
    attach_shader(program_.name(), GL_VERTEX_SHADER, vertex);
    attach_shader(program_.name(), GL_FRAGMENT_SHADER, fragment);
    GLuint next = 0;
    for (const char* attribute : attributes) {
        glBindAttribLocation(program_.name(), next++, attribute);
    }
    glLinkProgram(program_.name());
    GLint linked = 0;
    glGetProgramiv(program_.name(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program_.name(), log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("OpenGL could not link a shader: ") + log.data());
    }
}

GLint Program::location(const char* name) const {
    const auto [known, added] = locations_.try_emplace(name);
    if (added) {
        known->second = glGetUniformLocation(program_.name(), name);
    }
    return known->second;
}

void Program::set(const char* name, double value) const {
    glUniform1f(location(name), static_cast<float>(value));
}

void Program::set(const char* name, Vec2 value) const {
    const glm::vec2 floats{value};
    glUniform2fv(location(name), 1, &floats.x);
}

void Program::set(const char* name, Vec3 value) const {
    const glm::vec3 floats{value};
    glUniform3fv(location(name), 1, &floats.x);
}

void Program::set(const char* name, Vec4 value) const {
    const glm::vec4 floats{value};
    glUniform4fv(location(name), 1, &floats.x);
}

void Program::set(const char* name, const Matrix& value) const {
    const glm::mat4 floats{value};
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &floats[0].x);
}

void Program::set_texture(const char* name, int unit, GLuint texture) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
    glUniform1i(location(name), unit);
}

Attributes::Attributes(GLuint first, std::initializer_list<int> widths, Per per)
    : first_(first), end_(first), per_(per) {
    const auto stride =
        static_cast<GLsizei>(std::accumulate(widths.begin(), widths.end(), 0) * sizeof(float));
    std::uintptr_t offset = 0;
    for (const int width : widths) {
        glEnableVertexAttribArray(end_);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        const auto* start = reinterpret_cast<void*>(offset);
        glVertexAttribPointer(end_, width, GL_FLOAT, GL_FALSE, stride, start);
        if (per == Per::instance) {
            opengl::set_divisor(end_, 1);
        }
        ++end_;
        offset += width * sizeof(float);
    }
}

Attributes::~Attributes() {
    for (GLuint location = first_; location < end_; ++location) {
        if (per_ == Per::instance) {
            opengl::set_divisor(location, 0);
        }
        glDisableVertexAttribArray(location);
    }
}

BorrowedContext::BorrowedContext() : framebuffer_(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING)) {
    opengl::push_state();
    glDisable(GL_SCISSOR_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0, 0, 0, 0);
}

BorrowedContext::~BorrowedContext() {
    glUseProgram(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    opengl::pop_state();
}

void set_layer(Layer layer) {
    enable_if(layer == Layer::solid || layer == Layer::veil, GL_DEPTH_TEST);
    enable_if(layer == Layer::veil || layer == Layer::overlay, GL_BLEND);
    enable_if(layer == Layer::solid, GL_CULL_FACE);
    glDepthMask(layer == Layer::solid ? GL_TRUE : GL_FALSE);
}

void clear(GLbitfield buffers) {
    glDepthMask(GL_TRUE);
    glClear(buffers);
}

} // namespace td::scene
