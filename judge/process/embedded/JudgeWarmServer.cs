using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

// Runs a program once for each input, on Mono or .NET, with its assembly loaded anew so that its static fields are
// fresh. Arguments: ASSEMBLY ARGUMENTS... Where that could differ from an ordinary run, it ends without a greeting,
// and the judge starts the program cold.
static class JudgeWarmServer {
  const int Link = 3;
  // Mono cannot unload an assembly, nor free what its static fields hold. So a server is replaced now and then.
  const int MostRuns = 250;
  const long MostBytes = 32 << 20;
  // What these start or set outlasts Main.
  static readonly string[] OutlastingNames = {
    "Thread", "ThreadPool", "System.Threading.Tasks", "Timer", "ProcessExit", "Finalize",
    "DefaultThreadCurrentCulture", "SetEnvironmentVariable"
  };

  [DllImport("libc", EntryPoint = "read")]
  static extern IntPtr Read(int descriptor, byte[] bytes, IntPtr count);

  [DllImport("libc", EntryPoint = "write")]
  static extern IntPtr Write(int descriptor, byte[] bytes, IntPtr count);

  static void Tell(byte[] bytes) {
    Write(Link, bytes, (IntPtr)bytes.Length);
  }

  static void Main(string[] words) {
    byte[] image = File.ReadAllBytes(words[0]);
    string names = Encoding.ASCII.GetString(image);
    if (OutlastingNames.Any(name => names.IndexOf(name + "\0", StringComparison.Ordinal) >= 0)) return;
    CultureInfo culture = CultureInfo.CurrentCulture;

    Tell(new[] {(byte)'!'});
    int runs = 0;
    do {
      CultureInfo.CurrentCulture = culture;
      long status = (Run(image, words.Skip(1).ToArray()) & 255) << 8;
      bool isFull = ++runs == MostRuns || GC.GetTotalMemory(false) > MostBytes;
      Tell(new[] {status, 0, 0, isFull ? 1 : 0}.SelectMany(word => BitConverter.GetBytes(word)).ToArray());
    } while ((long)Read(Link, new byte[1], (IntPtr)1) == 1);
  }

  static int Run(byte[] image, string[] arguments) {
    using (var input = new StreamReader(Console.OpenStandardInput()))
    using (var output = new StreamWriter(Console.OpenStandardOutput()) {AutoFlush = true})
    using (var errors = new StreamWriter(Console.OpenStandardError()) {AutoFlush = true}) {
      Console.SetIn(input);
      Console.SetOut(output);
      Console.SetError(errors);
      Environment.ExitCode = 0;
      MethodInfo main = Assembly.Load(image).EntryPoint;
      try {
        object code = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] {arguments});
        return code is int ? (int)code : Environment.ExitCode;
      } catch (TargetInvocationException error) {
        errors.WriteLine("Unhandled exception. " + error.InnerException);
        return 1;
      }
    }
  }
}
