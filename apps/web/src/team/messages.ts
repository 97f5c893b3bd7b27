import { translator } from '../language/translator.ts';

/** The words of a team's pages. */
export const t = translator({
  Loading: '加载中',
  'This can’t be loaded': '无法加载',
  'The server can’t be reached.': '无法连接服务器。',
  'Try again': '重试',
  Cancel: '取消',
  Copy: '复制',
  Copied: '已复制',
  Selected: '已选中',
  Name: '名称',
  Email: '邮箱',
  Password: '密码',
  'New password': '新密码',
  'At least 8 characters': '至少 8 个字符',
  'Your name': '你的名字',
  'Such as Shop': '例如：商店',

  'Sign in': '登录',
  'Sign in to Vibe': '登录 Vibe',
  'For an invitation, or if you forgot your password, ask an admin for a link.':
    '如需邀请或忘记了密码，请向管理员索取链接。',
  'This server has no admin yet': '此服务器还没有管理员',
  'Open the link that it printed when it last started.': '请打开它最近一次启动时输出的链接。',
  'Continue with {name}': '使用 {name} 继续',
  'That address has no account here, and no invitation. Ask a board’s admin for one.':
    '该邮箱在这里既没有账号，也没有邀请。请联系看板管理员。',
  'The provider has not verified your email address. Verify it there, and try again.':
    '登录服务尚未验证你的邮箱。请先在那里验证，然后重试。',
  'Signing in through the provider did not work. Try again.': '通过登录服务登录失败，请重试。',

  'This link no longer works': '此链接已失效',
  'Go to your boards': '前往你的看板',
  'Set up this server': '设置此服务器',
  'You will be its first admin, and can then invite others.':
    '你将成为第一位管理员，之后可以邀请其他人。',
  'First board': '第一个看板',
  'Create the board': '创建看板',
  'Choose a new password': '设置新密码',
  'This signs you out of other browsers and of the command line.':
    '其他浏览器和命令行中的登录将会退出。',
  'Set the password': '设置密码',
  Join: '加入',
  'Join {name}': '加入 {name}',
  'Then you can join {name}.': '登录后即可加入 {name}。',
  'You are invited as an admin.': '你被邀请为管理员。',
  'You are invited as a member.': '你被邀请为成员。',
  'You are invited as a viewer.': '你被邀请为查看者。',
  'Joining signs {email} out of this browser.': '加入后，{email} 将在此浏览器中退出登录。',

  'Then you can confirm the command line’s sign-in.': '登录后即可确认命令行的登录。',
  'Confirm a command-line sign-in': '确认命令行登录',
  'It will act as {email} on all your boards.': '它将在你的所有看板上以 {email} 的身份操作。',
  'Confirm only if you have just run vibe login yourself, and it shows this code.':
    '只有当你刚刚亲自运行了 vibe login，且它显示的正是此代码时，才可确认。',
  Confirm: '确认',
  'The command line is signed in': '命令行已登录',
  'You can close this tab and go back to your terminal.': '可以关闭此标签页，回到终端了。',
  'This link is incomplete': '此链接不完整',
  'Copy all of it from your terminal, or run vibe login again.':
    '请从终端复制完整的链接，或重新运行 vibe login。',

  Team: '团队',
  'Back to {name}': '返回 {name}',
  Boards: '看板',
  'Your boards': '你的看板',
  'Each has its own tasks, members and tokens.': '每个看板都有自己的任务、成员和令牌。',
  'You are on no board yet. Ask a board’s admin to invite {email}.':
    '你还没有加入任何看板。请让看板管理员邀请 {email}。',
  'You are on no board named {name}': '你不在名为 {name} 的看板中',
  'Check the address, or ask one of its admins to invite you.':
    '请检查地址，或让它的管理员邀请你。',
  'New board': '新建看板',
  Slug: '标识',
  'Its name in URLs': '用于网址',
  'Made from the name': '默认由名称生成',
  Create: '创建',

  Members: '成员',
  'Members of {name}': '{name} 的成员',
  'Viewers read. Members also work on tasks and make tokens. Admins also manage people and settings.':
    '查看者只能阅读。成员还可以处理任务、创建令牌。管理员还可以管理成员和设置。',
  'Access level': '访问级别',
  Admin: '管理员',
  Member: '成员',
  Viewer: '查看者',
  'Server admin': '服务器管理员',
  You: '你',
  Remove: '移除',
  'They lose this board, and the tokens that they made for it stop working. What they wrote stays.':
    '对方将无法访问此看板，其为此看板创建的令牌也会失效。已写下的内容会保留。',
  Invitations: '邀请',
  Invite: '邀请',
  '{email} already had an account, and is now on this board.': '{email} 已有账号，现已加入此看板。',
  'Send them this link yourself. It is shown only now, and works once.':
    '请自行把此链接发给对方。它只显示这一次，且只能使用一次。',
  'Until {time}': '{time} 前有效',
  'New link': '新链接',
  Withdraw: '撤回',
  'Reset link': '重置链接',
  'Send this to {email}. It sets a new password, once, within a day.':
    '请把它发给 {email}。一天内可用它设置一次新密码。',

  People: '人员',
  'Accounts on this server': '此服务器上的账号',
  'Server admins make boards and reset links, and are admins of every board. Invite people from a board’s members.':
    '服务器管理员可以创建看板和重置链接，并且是每个看板的管理员。请在看板的成员页邀请他人。',
  'Their account is deleted, with its place on every board and the tokens that they made. What they wrote stays.':
    '对方的账号、在所有看板上的访问级别及其创建的令牌都会被删除。已写下的内容会保留。',

  Tokens: '令牌',
  'Tokens for {name}': '{name} 的令牌',
  'An agent’s token works on this board only, under its own name, while its maker is a member or an admin.':
    '智能体的令牌以自己的名称操作，只能用于此看板，且仅在创建者仍是成员或管理员时有效。',
  'Agent tokens': '智能体令牌',
  'Create a token': '创建令牌',
  'Such as ci-worker': '例如 ci-worker',
  'No token yet. A worker needs one to carry out this board’s runs.':
    '还没有令牌。工作进程需要令牌才能执行此看板的运行。',
  'A viewer can’t make tokens. Ask an admin to change your access level.':
    '查看者不能创建令牌。请让管理员修改你的访问级别。',
  'The token is shown only now. Run this in a clone of the repo to start a worker.':
    '令牌只显示这一次。在仓库的克隆中运行此命令即可启动工作进程。',
  'Made {ago} by {maker}': '{maker} 创建于{ago}',
  'Signed in {ago}': '登录于{ago}',
  'Used {ago}': '使用于{ago}',
  'Never used': '从未使用',
  Revoke: '吊销',
  'Whatever uses it is shut out at once. This can’t be undone.':
    '正在使用它的程序会立即失去访问权限。此操作无法撤销。',
  'Your command line': '你的命令行',
  'To work as yourself you need no token. Run this in the repo.':
    '以自己的身份工作不需要令牌。在仓库中运行此命令即可。',
  'You have signed in on no machine yet.': '你还没有在任何机器上登录。',

  Account: '账号',
  'It is the same on all your boards.': '你的所有看板共用这个账号。',
  'This browser': '此浏览器',
  'Sign out': '退出登录',
  'Current password': '当前密码',
  'Change the password': '修改密码',
  'Changed. Your other browsers are signed out.': '已修改。你在其他浏览器中的登录已退出。',
  'You sign in through a provider. For a password, ask a server admin for a reset link.':
    '你通过第三方服务登录。如需密码，请向服务器管理员索取重置链接。',
});

/** The refusals that people meet on their way in, which a code's general heading would not explain. */
export const CHINESE_CAUSES: Partial<Record<string, string>> = {
  'The email address or the password is wrong.':
    '邮箱或密码有误。请重试，或向服务器管理员索取重置链接。',
  'The current password is wrong.': '当前密码有误。请重试，或向服务器管理员索取重置链接。',
  'There have been too many attempts from your network address.':
    '你的网络地址尝试次数过多，请在十分钟后重试。',
  'This link has been used, has expired or was withdrawn.':
    '此链接已被使用、已过期或已被撤回。请向管理员索取新链接。',
  'The server would be left with no admin.': '服务器不能没有管理员。请先把其他人设为服务器管理员。',
};
