// Any page in the user's browser, and any user of this machine, can send requests to loopback. The token keeps both
// out. Host is checked against DNS rebinding, and Origin against pages from elsewhere that learn the address.

#include <httplib.h>

#include <optional>

#include "tools/web/explorer/http/site.hpp"

namespace gcnsim::tools {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr size_t kThreads = 16;  // browsers hold a few idle connections open, and a cancel must get through

struct Refusal {
  int status;
  const char* reason;
};

// Takes as long wherever the first difference lies.
bool same_secret(const std::string& given, const std::string& secret) {
  if (given.size() != secret.size()) return false;
  int differs = 0;
  for (size_t i = 0; i < secret.size(); ++i) differs |= given[i] ^ secret[i];
  return differs == 0;
}

// The port is left open, since a tunnel from another machine may have its own.
bool names_loopback(const std::string& host) {
  const std::string name = host.substr(0, host.rfind(':'));
  return name == kLoopback || name == "localhost";
}

// Judges a request by its headers, before its body is read.
std::optional<Refusal> refusal(const httplib::Request& request, const std::string& token) {
  const std::string host = request.get_header_value("Host");
  if (!names_loopback(host)) return Refusal{403, "The explorer answers only to 127.0.0.1 and localhost.\n"};
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
    return Refusal{403, "The explorer answers only to its own page.\n"};
  }
  if (!same_secret(request.get_param_value("token"), token)) {
    return Refusal{403, "Open the whole address that `gcnsim explore` printed, with its token.\n"};
  }
  if (request.method == "GET") return std::nullopt;
  if (request.method != "POST") return Refusal{405, "The explorer takes only GET and POST.\n"};
  // The length of a chunked or compressed body is not known beforehand.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding")) {
    return Refusal{411, "Send a plain body with a Content-Length.\n"};
  }
  return std::nullopt;
}

void restrict_access(httplib::Server& server, const std::string& token) {
  server.set_pre_routing_handler([&token](const httplib::Request& request, httplib::Response& response) {
    const std::optional<Refusal> refused = refusal(request, token);
    if (!refused) return httplib::Server::HandlerResponse::Unhandled;
    response.status = refused->status;
    response.set_content(refused->reason, "text/plain");
    return httplib::Server::HandlerResponse::Handled;
  });
  server.set_payload_max_length(kMostRequestBytes);
  // Otherwise the unread body of a refused request would be taken for the next request.
  server.set_keep_alive_max_count(1);
  // The library's default is SO_REUSEPORT, which lets a second server share the port.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "same-origin"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"X-Frame-Options", "DENY"}});
}

// Given as a provider, a body is sent as it is. Otherwise the library spends longer on brotli than a simulation takes.
void send(httplib::Response& response, std::string body, const char* type) {
  const size_t size = body.size();
  response.set_content_provider(size, type,
                                [body = std::move(body)](size_t offset, size_t length, httplib::DataSink& sink) {
                                  return sink.write(body.data() + offset, length);
                                });
}

}  // namespace

void gcnsim_serve(const Site& site) {
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
  server.set_tcp_nodelay(true);
  restrict_access(server, site.token);
  server.Get("/", [&](const httplib::Request&, httplib::Response& response) {
    send(response, site.page, "text/html; charset=utf-8");
  });
  server.Post("/api/([a-z]{1,16})", [&](const httplib::Request& request, httplib::Response& response) {
    Reply reply = site.post(request.matches[1], request.body);
    response.status = reply.status;
    send(response, std::move(reply.json), "application/json");
  });

  const int port = site.port == 0 ? server.bind_to_any_port(kLoopback) : site.port;
  if (port < 0 || (site.port != 0 && !server.bind_to_port(kLoopback, port))) return;
  site.listening(port);
  server.listen_after_bind();
}

}  // namespace gcnsim::tools
