/// @file
/// OpenGL's objects, each with an owner.
#pragma once

#include <platform/opengl/opengl.hpp>
#include <scene/lens.hpp>

#include <initializer_list>
#include <map>
#include <string>
#include <utility>

namespace td::scene {

using Size = glm::ivec2;

/// Owns one name, and releases it with the function that it was given.
class Handle {
public:
    Handle() = default;
    Handle(GLuint name, void (*release)(GLuint)) : name_(name), release_(release) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) {
            release_(name_);
        }
    }
    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
    void (*release_)(GLuint) = nullptr;
};

[[nodiscard]] Handle make_buffer();
/// RGBA bytes, smoothed and clamped. It is left bound.
[[nodiscard]] Handle make_texture(Size size, const void* pixels = nullptr);
[[nodiscard]] int largest_picture();

/// The index buffer that cuts shapes of four corners into triangles.
class Quads {
public:
    /// Draws so many, of the attributes in use.
    void draw(std::size_t count);

private:
    Handle indices_ = make_buffer();
    std::size_t capacity_ = 0;
};

/// Somewhere to draw.
class Target {
public:
    enum class Kind : std::uint8_t { colour, colour_and_depth, multisampled, shadow };
    Target() = default;
    /// It is left bound. Throws std::runtime_error if the driver cannot make it.
    Target(Size size, Kind kind);

    void bind() const;
    /// Copies the colour into a framebuffer of the same size, and leaves that one bound.
    void copy_to(GLuint framebuffer) const { stretch_to(framebuffer, size_); }
    /// The same for one of any size.
    void stretch_to(GLuint framebuffer, Size size, Size offset = {}) const;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
    [[nodiscard]] GLuint texture() const { return texture_.name(); }

private:
    Size size_{};
    Handle framebuffer_;
    Handle texture_;
    Handle samples_;
    Handle depth_;
};

class Program {
public:
    /// Attributes take their locations in the order given. Throws std::runtime_error.
    Program(const std::string& vertex, const std::string& fragment,
            std::initializer_list<const char*> attributes);

    void use() const { glUseProgram(program_.name()); }
    void set(const char* name, double value) const;
    void set(const char* name, Vec2 value) const;
    void set(const char* name, Vec3 value) const;
    void set(const char* name, Vec4 value) const;
    void set(const char* name, const Matrix& value) const;
    void set_texture(const char* name, int unit, GLuint texture) const;

private:
    [[nodiscard]] GLint location(const char* name) const;
    Handle program_;
    mutable std::map<std::string_view, GLint> locations_; ///< The names are literals.
};

/// Feeds attributes, from location `first` on, with the floats of the bound buffer's records,
/// for as long as it lives.
class Attributes {
public:
    enum class Per : std::uint8_t { vertex, instance };
    Attributes(GLuint first, std::initializer_list<int> widths, Per per = Per::vertex);
    Attributes(const Attributes&) = delete;
    Attributes& operator=(const Attributes&) = delete;
    ~Attributes();

private:
    GLuint first_;
    GLuint end_;
    Per per_;
};

/// Sets OpenGL up for the scene, and puts back whatever its host had set.
class BorrowedContext {
public:
    BorrowedContext();
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext();
    [[nodiscard]] GLuint framebuffer() const { return static_cast<GLuint>(framebuffer_); }

private:
    GLint framebuffer_ = 0;
};

/// How what is drawn next meets what is there.
enum class Layer : std::uint8_t {
    solid,   ///< Tests and writes depth.
    veil,    ///< Blends, and tests depth.
    overlay, ///< Blends over everything.
    replace  ///< Overwrites everything.
};
void set_layer(Layer layer);
void clear(GLbitfield buffers);

} // namespace td::scene
